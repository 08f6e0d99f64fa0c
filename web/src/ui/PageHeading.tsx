import type { RenderableProps } from "preact";
import { classes } from "./text";
import css from "./PageHeading.module.css";

/** A page's title over a sentence about it. The children are buttons beside them. */
export function PageHeading({
  title,
  lead,
  class: extra,
  children,
}: RenderableProps<{ title: string; lead: string; class?: string }>) {
  return (
    <header class={classes(css.root, extra)}>
      <div>
        <h1>{title}</h1>
        <p>{lead}</p>
      </div>
      {children}
    </header>
  );
}
