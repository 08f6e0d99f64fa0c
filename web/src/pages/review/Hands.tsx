import type { Cards } from "../../api/types";
import { colourName } from "../../kit/board/pieces";
import { opposite } from "../../kit/board/position";
import { Hand, OpenHand } from "../../kit/table/deck/Hand";
import type { Position } from "../../kit/table/state/local";
import type { Table } from "../../kit/table/state/table";
import { classes } from "../../ui/text";
import css from "./Hands.module.css";

type Open = NonNullable<Position["open"]>;

/** Both hands face up, in the order of the board's sides. That of the player to act can be played from. */
export function Hands({ table, cards, open }: { table: Table; cards: Cards; open: Open }) {
  return (
    <div class={css.root}>
      {[opposite(table.bottom), table.bottom].map((colour) => (
        <div key={colour} class={classes(css.hand, colour === table.active && css.active)}>
          <span aria-hidden="true">{colourName(colour)}</span>
          {colour === table.seat ? (
            <Hand table={table} cards={cards} />
          ) : (
            <OpenHand table={table} colour={colour} held={open[colour]} />
          )}
        </div>
      ))}
    </div>
  );
}
