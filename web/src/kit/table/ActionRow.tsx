import type { ComponentProps } from "preact";
import css from "./ActionRow.module.css";

/** The row for the buttons of whatever is to be done next. */
export function ActionRow(props: ComponentProps<"div">) {
  return <div class={css.root} {...props} />;
}
