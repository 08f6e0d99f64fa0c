import type { ComponentProps, RenderableProps } from "preact";
import type { Cards, Private, RuleSet } from "../../../api/types";
import { t } from "../../../i18n";
import { clauses } from "../../../i18n/formats";
import { classes } from "../../../ui/text";
import { AnyCard } from "../../cards/AnyCard";
import { type Heap, heaps } from "../../cards/heaps";
import { CardCount } from "./badges";
import css from "./Heaps.module.css";

type Props = Omit<ComponentProps<"button">, "class"> & {
  rules: RuleSet;
  name: string;
  badge?: string | false;
  price?: number;
  class?: string;
};

/** A card to tap, with a number on its edge. */
export function TappableCard({ rules, name, badge, price, class: extra, children, ...rest }: Props) {
  return (
    <button type="button" class={classes(css.card, extra)} {...rest}>
      <AnyCard rules={rules} name={name} price={price} />
      {badge && <CardCount class={css.count}>{badge}</CardCount>}
      {children}
    </button>
  );
}

/** Cards side by side: equal ones in a heap, or any children. */
export function Heaps({
  rules,
  cards = [],
  class: extra,
  children,
}: RenderableProps<{ rules: RuleSet; cards?: readonly string[]; class?: string }>) {
  return (
    <ul class={classes(css.root, extra)}>
      {heaps(cards).map(({ card, count }) => (
        <li key={card} class={css.card}>
          <AnyCard rules={rules} name={card} />
          {count > 1 && <CardCount>×{count}</CardCount>}
        </li>
      ))}
      {children}
    </ul>
  );
}

interface DeckContentsProps {
  rules: RuleSet;
  owned: readonly Heap[];
  /** Where each card is, for the deck's owner. Anyone else gets the children. */
  own: Private | undefined;
  shared: Pick<Cards, "trash" | "suits_used" | "suit_draw_size">;
  /** The cards that a look has shown to be in its hand. */
  seen: readonly string[] | undefined;
  kept: readonly string[] | undefined;
}

/** What one player's deck is known to hold, and the cards that have left play. */
export function DeckContents({ rules, owned, own, shared, seen, kept, children }: RenderableProps<DeckContentsProps>) {
  const group = (title: string, cards: readonly string[], note?: string) => (
    <section>
      <h3>
        {title}{" "}
        <span class={css.note}>
          {clauses(cards.length > 0 ? t("deck.card-cards", { cards: cards.length }) : t("deck.empty"), note)}
        </span>
      </h3>
      {cards.length > 0 && <Heaps rules={rules} cards={cards} />}
    </section>
  );
  const whole = owned.flatMap((heap) => Array<string>(heap.count).fill(heap.card));
  return (
    <>
      {!!seen?.length && group(t("card.seen"), seen)}
      {!!kept?.length && group(t("card.kept"), kept)}
      {group(t("deck.the-whole-deck"), whole)}
      {own ? group(t("deck.draw-pile"), own.draw, own.draw.length > 1 ? t("deck.order-unknown") : "") : children}
      {own && group(t("deck.discards"), own.discard)}
      {group(t("deck.the-shared-trash"), shared.trash)}
      {rules.deck?.suits &&
        group(
          t("deck.used-suit-cards"),
          shared.suits_used ?? [],
          t("deck.count-still-draw", { count: shared.suit_draw_size ?? 0 }),
        )}
    </>
  );
}
