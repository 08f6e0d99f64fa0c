import { LayoutGrid, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { EffectDeclarations } from "../../../api/rules";
import { t } from "../../../i18n";
import { Card } from "../../../kit/cards/Card";
import { titleOf } from "../../../kit/cards/effects";
import type { Editing } from "../../../kit/editor/RuleRow";
import { Warnings } from "../../../kit/rulebook/Changes";
import { blankCard, cardsByCost, cardsPath, own, same, within, withValue } from "../../../kit/rulebook/draft";
import { classes } from "../../../ui/text";
import { CardDialog } from "./CardDialog";
import { CardGallery } from "./CardGallery";
import css from "./CardEditor.module.css";

/** Names to start from; there are as many as there can be new cards. */
const freshNames = t("editor.fresh-card-names").split(" ");

/** The supply as pictures; each opens a card to be changed. */
export function CardEditor({
  maxCards,
  declared,
  ...editing
}: Editing & { maxCards: number; declared: EffectDeclarations }) {
  const { draft, usual, keys } = editing;
  const [open, setOpen] = useState<string>();
  const [browsing, setBrowsing] = useState(false);
  const cards = cardsByCost(draft.rules);

  function add() {
    const name = freshNames.find((fresh) => !own(draft.rules.deck?.cards, fresh));
    if (!name) return;
    draft.edit((rules) => withValue(rules, `${cardsPath}.${name}`, { ...blankCard(keys), cost: 3 }));
    setOpen(name);
  }

  /** A card that was renamed or deleted is no longer where the dialog would hand the focus back. */
  function close() {
    setOpen(undefined);
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    requestAnimationFrame(() => (find(`[data-rule="${cardsPath}.${open}"] button`) ?? find(`.${css.new}`))?.focus());
  }

  return (
    <>
      <p class="muted">{t("editor.choose-card-change")}</p>
      <div class={classes("stack", css.warnings)}>
        <Warnings warnings={draft.sheet.warnings.filter(({ key }) => within(key, cardsPath))} />
      </div>
      <ul class={css.root}>
        <li>
          <button type="button" class={css.new} disabled={cards.length >= maxCards} onClick={add}>
            <Plus size={26} aria-hidden="true" />
            {cards.length >= maxCards ? t("editor.maxcards-cards-at", { maxCards }) : t("editor.new-card")}
          </button>
        </li>
        <li>
          <button type="button" class={css.new} aria-haspopup="dialog" onClick={() => setBrowsing(true)}>
            <LayoutGrid size={26} aria-hidden="true" />
            {t("effect.gallery")}
          </button>
        </li>
        {cards.map(([name, card]) => {
          const before = own(usual.deck?.cards, name);
          return (
            <li key={name} data-rule={`${cardsPath}.${name}`} class={card.pile === 0 ? css.offSale : undefined}>
              <Card name={name} card={card} wording={draft.rules.deck} />
              <span class="hint">
                {card.pile === 0 ? t("editor.not-on-sale") : t("editor.pile-of", { pile: card.pile })}
              </span>
              {!same(card, before) && (
                <span class={css.mark}>{before ? t("editor.changed-label") : t("editor.new")}</span>
              )}
              <button
                type="button"
                class="fill"
                aria-haspopup="dialog"
                aria-label={t("editor.edit-card", { card: titleOf(name, card) })}
                onClick={() => setOpen(name)}
              />
            </li>
          );
        })}
      </ul>
      {browsing && (
        <CardGallery
          {...editing}
          onClose={(name) => {
            setBrowsing(false);
            setOpen(name);
          }}
        />
      )}
      {open && (
        <CardDialog {...editing} declared={declared} name={open} onName={(name) => (name ? setOpen(name) : close())} />
      )}
    </>
  );
}
