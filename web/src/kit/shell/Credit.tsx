import { classes } from "../../ui/text";
import css from "./Credit.module.css";

const licence = (
  <a href="https://creativecommons.org/licenses/by/4.0/" target="_blank" rel="noreferrer license">
    CC BY 4.0
  </a>
);

/** The credit that must go wherever the rules of Advanced Chess do. */
export function AdvancedCredit({ short, class: extra }: { short?: boolean; class?: string }) {
  return (
    <p class={classes(css.root, extra)}>
      Advanced Chess by Patrick Buckendorf / Laughing Gnome Games, {!short && "licensed under "}
      {licence}.
      {short
        ? " Changed here."
        : " Changed here: restated, with notation, with rulings where the original is silent or open, and with ranks taken automatically by default. The author does not endorse this project."}
    </p>
  );
}

export function PiecesCredit() {
  return (
    <p class={css.root}>
      Pieces by Cburnett and Rfc1394, adapted by shaack and recoloured here, under{" "}
      <a href="https://creativecommons.org/licenses/by-sa/3.0/" target="_blank" rel="noreferrer license">
        CC BY-SA 3.0
      </a>
      . Other figures and the pictures on cards from game-icons.net, outlined or coloured here, under{" "}
      <a href="https://creativecommons.org/licenses/by/3.0/" target="_blank" rel="noreferrer license">
        CC BY 3.0
      </a>
      .
    </p>
  );
}
