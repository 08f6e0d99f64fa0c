import { useState } from "preact/hooks";
import { addCards, loadGallery } from "../../../api/cards";
import { describeRules } from "../../../api/rules";
import { useLoad } from "../../../api/useLoad";
import { t } from "../../../i18n";
import { Card } from "../../../kit/cards/Card";
import { titleOf } from "../../../kit/cards/effects";
import { WithGuides } from "../../../kit/cards/guides";
import type { Editing } from "../../../kit/editor/RuleRow";
import { own } from "../../../kit/rulebook/draft";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Field } from "../../../ui/fields";
import { Loading, Problem } from "../../../ui/states";
import { toast } from "../../../ui/toast";
import { useAttempt } from "../../../ui/useAttempt";
import css from "./CardGallery.module.css";

/** The cards of the presets, or those of the rule set behind a link. */
async function loadSource(link: string, signal: AbortSignal) {
  if (!link) return loadGallery(signal);
  const { rules, faces, pieces } = await describeRules(link);
  return { cards: rules.deck?.cards ?? {}, faces, pieces };
}

/** Cards to add. One whose name is taken is never replaced. `onClose` is told of a card to open. */
export function CardGallery({ draft, usual, onClose }: Editing & { onClose: (open?: string) => void }) {
  const [typed, setTyped] = useState("");
  const [link, setLink] = useState("");
  const { value: source, error } = useLoad(link, (signal) => loadSource(link, signal));
  const adding = useAttempt();
  const names = source?.faces.map(({ name }) => name).filter((name) => !own(usual.deck?.cards, name)) ?? [];
  const lacking = names.filter((name) => !own(draft.rules.deck?.cards, name));

  const add = (cards: string[], open?: string) =>
    adding.attempt(async () => {
      const before = await draft.settle();
      if (!before) throw new Error(t("effect.problem-first"));
      const { sheet, problems } = await addCards(before.rules, cards, link || undefined);
      if (!sheet) throw new Error(problems.map(({ message }) => message).join("; "));
      draft.edit((rules) => ({ ...rules, deck: sheet.rules.deck }));
      onClose(open);
      if (!open) toast(t("effect.gallery-added", { count: sheet.faces.length - before.faces.length }));
    });

  const footer = (
    <>
      <div class={css.problem}>
        <Problem error={adding.error} />
      </div>
      <Button disabled={lacking.length === 0} aria-busy={adding.busy} onClick={() => add(lacking)}>
        {t("effect.gallery-all", { count: lacking.length })}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t("effect.gallery")} footer={names.length > 0 && footer} onClose={() => onClose()}>
      <details>
        <summary>{t("effect.gallery-link")}</summary>{" "}
        <form
          class={css.link}
          onSubmit={(event) => {
            event.preventDefault();
            adding.forget();
            setLink(typed.trim());
          }}
        >
          <Field label={t("effect.gallery-link-help")}>
            <input
              value={typed}
              autocomplete="off"
              autocapitalize="none"
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </Field>
          <Problem error={error} />
          <Button type="submit">{t("effect.gallery-show")}</Button>
        </form>
      </details>
      {names.length > 0 && <p class="muted">{t("effect.gallery-help")}</p>}
      {!source && !error && <Loading />}
      {source && names.length === 0 && <p>{t("effect.gallery-none")}</p>}
      {source && (
        <WithGuides of={source}>
          <ul class={css.root}>
            {names.map((name) => {
              const card = own(source.cards, name);
              const [title, held] = [titleOf(name, card), !lacking.includes(name)];
              return (
                <li key={name}>
                  {card && <Card name={name} card={card} wording={draft.rules.deck} />}
                  {held && <span class={css.held}>{t("effect.gallery-held")}</span>}
                  <button
                    type="button"
                    class="fill"
                    aria-label={t(held ? "effect.gallery-open" : "effect.gallery-add", { title })}
                    onClick={() => (held ? onClose(name) : add([name], name))}
                  />
                </li>
              );
            })}
          </ul>
        </WithGuides>
      )}
    </Dialog>
  );
}
