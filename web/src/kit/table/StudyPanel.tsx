import type { RenderableProps } from "preact";
import { classes } from "../../ui/text";
import css from "./StudyPanel.module.css";

/** A box beside a study's board. It may start with a `header` of a heading, a note and a button. */
export function StudyPanel({ class: extra, ...rest }: RenderableProps<{ class?: string }>) {
  return <section class={classes("stack", css.root, extra)} {...rest} />;
}
