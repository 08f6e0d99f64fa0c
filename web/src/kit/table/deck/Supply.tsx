import type { Cards } from "../../../api/types";
import { t } from "../../../i18n";
import { sentences } from "../../../i18n/formats";
import { classes } from "../../../ui/text";
import { priceOf } from "../../cards/heaps";
import { alongButtons } from "../keys";
import { piles } from "../state/choices";
import { gainsOf } from "../state/history";
import type { Table } from "../state/table";
import { CardCount } from "./badges";
import { CardButton } from "./CardButton";
import css from "./Supply.module.css";

/** The first tap on a pile reads it, and a second takes from it: a buy can't be undone. */
function pick(table: Table, pile: string): void {
  const selection = table.selection.value;
  const option = piles(table.options, selection).get(pile);
  const gaining = selection.form === "gain" || selection.trashed;
  if (selection.pile !== pile) table.selection.value = gaining ? { ...selection, pile } : { pile };
  else if (option) table.act(option);
  else table.selection.value = { ...selection, pile: undefined };
}

/** The piles in order of cost, with what is left of each. */
export function Supply({ table, cards, inDialog }: { table: Table; cards: Cards; inDialog?: boolean }) {
  const selection = table.selection.value;
  const open = piles(table.options, selection);
  const unseen = table.view.log.slice(table.moment).flatMap(gainsOf);
  const discount = table.lookingBack || table.replaying ? 0 : cards.discount;
  // A card that was never on sale has no pile.
  const onSale = cards.supply.filter(({ card }) => table.view.rules.deck?.cards[card]?.pile !== 0);
  return (
    <section
      class={classes(
        css.root,
        inDialog ? css.inDialog : css.beside,
        onSale.length > 10 && css.long,
        onSale.length > 15 && css.many,
      )}
      aria-label={t("deck.the-piles")}
    >
      <ul onKeyDown={alongButtons}>
        {onSale.map(({ card, count: size }) => {
          const left = size + unseen.filter((gain) => gain.card === card).length;
          const closed = left === 0 || (table.options.length > 0 && !open.has(card));
          return (
            <li key={card}>
              <CardButton
                table={table}
                name={card}
                class={classes(css.pile, closed && css.pileClosed)}
                price={priceOf(table.view.rules, card, discount)}
                glowing={selection.pile ? selection.pile === card : open.get(card)?.kind === "pick"}
                hinted={table.hint.value?.gained === card}
                data-spot={`pile-${card}`}
                aria-pressed={selection.pile === card}
                onClick={() => pick(table, card)}
              >
                <CardCount class={css.count} aria-hidden="true">
                  {left}
                </CardCount>
                <span class="sr-only">
                  {sentences(t("deck.card-cards-left", { cards: left }), open.has(card) && t("deck.within-reach"))}
                </span>
              </CardButton>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
