import type { ComponentChildren } from "preact";
import { rich } from "../../i18n";
import { classes } from "../../ui/text";
import css from "./Credit.module.css";

export const licenceLink = (path: string, name: string) => (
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

export function CreditLine({ children }: { children: ComponentChildren }) {
  return <p class={css.root}>{children}</p>;
}
