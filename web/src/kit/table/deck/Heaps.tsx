import type { ComponentProps, RenderableProps } from "preact";
import type { Cards, Private, RuleSet } from "../../../api/types";
import { t } from "../../../i18n";
import { classes, count } from "../../../ui/text";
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
          {[cards.length > 0 ? count(cards.length, "card") : "empty", note].filter(Boolean).join(", ")}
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
      {group("The whole deck", whole)}
      {own ? group("Draw pile", own.draw, own.draw.length > 1 ? "order unknown" : "") : children}
      {own && group("Discards", own.discard)}
      {group("The shared trash", shared.trash)}
      {rules.deck?.suits &&
        group("Used suit cards", shared.suits_used ?? [], `${shared.suit_draw_size ?? 0} still to draw`)}
    </>
  );
}
