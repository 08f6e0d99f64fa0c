import type { RenderableProps } from "preact";
import { classes } from "../../../ui/text";
import css from "./badges.module.css";

type Props = RenderableProps<{ class?: string }>;

/** How many there are of the card that it lies on. */
export function CardCount({ class: extra, ...rest }: Props) {
  return <span class={classes(css.count, extra)} {...rest} />;
}

/** A word across the foot of a card. */
export function CardTag({ class: extra, ...rest }: Props) {
  return <span class={classes(css.tag, extra)} {...rest} />;
}
