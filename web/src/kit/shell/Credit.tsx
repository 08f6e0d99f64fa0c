import { rich } from "../../i18n";
import { classes } from "../../ui/text";
import css from "./Credit.module.css";

const licenceLink = (path: string, name: string) => (
  <a href={`https://creativecommons.org/licenses/${path}/`} target="_blank" rel="noreferrer license" translate={false}>
    {name}
  </a>
);

/** The credit that must go wherever the rules of Advanced Chess do. */
export function AdvancedCredit({ short, class: extra }: { short?: boolean; class?: string }) {
  const licence = licenceLink("by/4.0", "CC BY 4.0");
  return (
    <p class={classes(css.root, extra)}>
      {short ? rich("shell.credit-short", { licence }) : rich("shell.credit", { licence })}
    </p>
  );
}

export function PiecesCredit() {
  return (
    <p class={css.root}>
      {rich("shell.credit-pieces", {
        pieces: licenceLink("by-sa/3.0", "CC BY-SA 3.0"),
        pictures: licenceLink("by/3.0", "CC BY 3.0"),
      })}
    </p>
  );
}
