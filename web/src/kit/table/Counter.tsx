import { classes } from "../../ui/text";
import css from "./Counter.module.css";

/** A figure over the word for what it counts. The figure is drawn anew whenever it changes. */
export function Counter({ value, label, class: extra }: { value: number | string; label: string; class?: string }) {
  return (
    <span class={classes(css.root, extra)}>
      <b key={value}>{value}</b> {label}{" "}
    </span>
  );
}
