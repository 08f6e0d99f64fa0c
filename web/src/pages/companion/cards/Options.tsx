import type { ComponentChildren } from "preact";
import css from "./Options.module.css";

/** A column of large buttons. */
export function Options({ children }: { children: ComponentChildren }) {
  return <div class={css.root}>{children}</div>;
}
