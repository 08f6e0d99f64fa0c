import { classes } from "../../ui/text";
import css from "./Coin.module.css";

/** A number of coins, on a coin. */
export function Coin({ class: extra, children }: { class?: string; children: number }) {
  return (
    <b class={classes(css.root, extra)} data-part="coin">
      {children}
    </b>
  );
}
