import type { Holding } from "../../../api/types";
import { t } from "../../../i18n";
import { classes } from "../../../ui/text";
import type { Colour } from "../../board/position";
import { deckTitle, subjectOf } from "../../words/names";
import { hasPocketRows } from "../state/layout";
import type { Table } from "../state/table";
import css from "./DeckButton.module.css";

/** The sizes of a player's hand and piles. It opens what their deck is known to hold. Past sizes are not kept. */
export function DeckButton({ table, colour, holding }: { table: Table; colour: Colour; holding: Holding }) {
  const sizes = {
    hand: holding.hand_size + holding.suits_size,
    draw: holding.draw_size,
    discard: holding.discard_size,
  };
  const { clocks, rules } = table.view;
  // Beside a clock and a count of checks or a pocket, a narrow row has room for the hand alone.
  const terse = clocks && (rules.chess.checks_to_win > 0 || (rules.chess.drops && !hasPocketRows(table.view)));
  return (
    <button
      type="button"
      class={classes(css.root, terse && css.terse)}
      title={t("deck.see-the-deck")}
      onClick={() => (table.panel.value = colour)}
    >
      <span class="sr-only">{deckTitle(subjectOf(table.view, colour))}: </span>
      {Object.entries(sizes).map(([pile, size]) => (
        <span key={pile} class={css.pile} data-pile={pile}>
          <b
            data-spot={pile === "hand" ? undefined : `${colour}-${pile}`}
            data-empty={(size === 0 && !table.lookingBack) || undefined}
          >
            {table.lookingBack ? "·" : size}
          </b>{" "}
          {t("deck.pile", { pile })}{" "}
        </span>
      ))}
    </button>
  );
}
