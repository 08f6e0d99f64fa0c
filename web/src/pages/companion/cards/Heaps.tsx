import type { ComponentProps, RenderableProps } from "preact";
import type { RuleSet } from "../../../api/types";
import { AnyCard } from "../../../kit/cards/AnyCard";
import type { Heap } from "../../../kit/cards/heaps";
import { classes } from "../../../ui/text";
import css from "./Heaps.module.css";

type Props = Omit<ComponentProps<"button">, "class"> & {
  rules: RuleSet;
  name: string;
  badge?: string | false;
  class?: string;
};

/** A card to tap, with a number on its edge. */
export function TappableCard({ rules, name, badge, class: extra, children, ...rest }: Props) {
  return (
    <button type="button" class={classes(css.card, extra)} {...rest}>
      <AnyCard rules={rules} name={name} />
      {badge && <span class={css.count}>{badge}</span>}
      {children}
    </button>
  );
}

/** Cards side by side: heaps, or any children. */
export function Heaps({
  rules,
  cards = [],
  class: extra,
  children,
}: RenderableProps<{ rules: RuleSet; cards?: readonly Heap[]; class?: string }>) {
  return (
    <ul class={classes(css.root, extra)}>
      {cards.map(({ card, count }) => (
        <li key={card} class={css.card}>
          <AnyCard rules={rules} name={card} />
          {count > 1 && <span class={css.count}>×{count}</span>}
        </li>
      ))}
      {children}
    </ul>
  );
}
