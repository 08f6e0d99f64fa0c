import { Play, RotateCcw, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { dealWith } from "../../../api/cards";
import { createGame, gameAddress } from "../../../api/games";
import { errorText } from "../../../api/http";
import type { EffectDeclarations } from "../../../api/rules";
import { t } from "../../../i18n";
import { usePieces } from "../../../kit/board/pieceSet";
import { Card } from "../../../kit/cards/Card";
import { effectText, titleOf } from "../../../kit/cards/effects";
import { faceOf } from "../../../kit/cards/guides";
import type { Editing } from "../../../kit/editor/RuleRow";
import { cardsPath, own, renameCard, same, within, withValue } from "../../../kit/rulebook/draft";
import { level } from "../../../kit/setup/start";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Field } from "../../../ui/fields";
import { Note, Problem } from "../../../ui/states";
import { useAttempt } from "../../../ui/useAttempt";
import { LatestChange } from "../LatestChange";
import { CardForm } from "./CardForm";
import css from "./CardDialog.module.css";

const nameOf = (typed: string) =>
  typed
    .trim()
    .toLowerCase()
    .normalize()
    .split(/[\s-]+/)
    .filter(Boolean)
    .join("-");
const isWord = (name: string) => name.split("-").every((word) => /^\p{L}[\p{L}\p{M}]*$/u.test(word));

interface CardDialogProps extends Editing {
  name: string;
  declared: EffectDeclarations;
  onName: (name?: string) => void;
}

/** One card, changed under a live picture of it. `onName` is told its new name, or nothing when it closes. */
export function CardDialog({ name, declared, onName, ...editing }: CardDialogProps) {
  const { draft, usual } = editing;
  const { route } = useLocation();
  const { busy, error, attempt } = useAttempt();
  const pieces = usePieces();
  const { deck } = draft.rules;
  const [typed, setTyped] = useState(name);
  const nameAtFocus = useRef(name);
  const card = own(deck?.cards, name);
  if (!deck || !card) return null;

  const path = `${cardsPath}.${name}`;
  const before = own(usual.deck?.cards, name);
  const close = () => onName(undefined);
  const problem = draft.problems.find(({ key }) => within(key, path));
  const warning = draft.sheet.warnings.find(({ key }) => key === path);

  /** The card follows the typing. A name that can't be had gives it back its old one, and not the letters so far. */
  function rename(text: string) {
    setTyped(text);
    const wanted = nameOf(text);
    const next = isWord(wanted) && (wanted === name || !own(deck?.cards, wanted)) ? wanted : nameAtFocus.current;
    if (next === name) return;
    draft.edit((rules) => renameCard(rules, name, next));
    onName(next);
  }

  function refusal(wanted: string) {
    if (!wanted || wanted === name) return undefined;
    const names = { typed: titleOf(wanted, undefined), name: titleOf(name, undefined) };
    return t(isWord(wanted) ? "editor.card-name-taken" : "editor.card-name-letters", names);
  }

  /** Starts a game against the computer with the card in hand. The Back button returns to the editor. */
  async function tryIt() {
    const sheet = await draft.settle();
    if (!sheet) throw new Error(t("effect.problem-first"));
    const { rules, actions, seat } = await dealWith(sheet.rules, name);
    const colour = seat === "black" ? "black" : "white";
    const { id } = await createGame({ rules, actions, opponent: "computer", colour, level: level.value });
    route(gameAddress(id));
  }

  function remove() {
    draft.edit((rules) => renameCard(rules, name));
    close();
  }

  const footer = (
    <>
      {before ? (
        <Button
          icon={RotateCcw}
          disabled={same(card, before)}
          onClick={() => draft.edit((rules) => withValue(rules, path, before))}
        >
          {t("editor.reset-card")}
        </Button>
      ) : (
        <Button variant="danger" icon={Trash2} onClick={remove}>
          {t("editor.delete-card")}
        </Button>
      )}
      <Button icon={Play} aria-busy={busy} onClick={() => attempt(tryIt)}>
        {t("effect.try")}
      </Button>
      <Button variant="primary" onClick={close}>
        {t("editor.done")}
      </Button>
    </>
  );

  return (
    <Dialog
      wide
      class={css.dialog}
      title={t("editor.the-title-card", { title: titleOf(name, card) })}
      onClose={close}
      footer={footer}
    >
      <div class={css.root}>
        <div class={css.preview}>
          <Card name={name} card={card} wording={deck} />
          <div class={css.words}>
            {problem ? (
              <Note tone="error">{errorText(problem.message)}</Note>
            ) : (
              <p class="small">{effectText(card, deck, pieces, faceOf(draft.sheet, name))}</p>
            )}
            {warning && !problem && <p class="hint">{warning.text}</p>}
            <Problem error={draft.failure ?? (problem ? undefined : error)} />
          </div>
        </div>
        <div>
          {!before && (
            <Field
              class={css.name}
              label={t("editor.card-name")}
              help={t("editor.card-name-help")}
              error={refusal(nameOf(typed))}
            >
              <input
                value={typed}
                maxLength={20}
                autocapitalize="none"
                autocomplete="off"
                onFocus={({ currentTarget }) => {
                  nameAtFocus.current = name;
                  currentTarget.select();
                }}
                onInput={(event) => rename(event.currentTarget.value)}
              />
            </Field>
          )}
          <CardForm {...editing} name={name} card={card} declared={declared} />
        </div>
      </div>
      <LatestChange sheet={draft.sheet} />
    </Dialog>
  );
}
