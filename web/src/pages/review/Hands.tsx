import type { Cards } from "../../api/types";
import { type Colour, opposite } from "../../kit/board/position";
import { arrange, Hand } from "../../kit/table/deck/Hand";
import { TableCard } from "../../kit/table/deck/TableCard";
import type { Position } from "../../kit/table/state/local";
import type { Table } from "../../kit/table/state/table";
import { playerName } from "../../kit/words/names";
import { capital, classes } from "../../ui/text";

type Open = NonNullable<Position["open"]>;

function WaitingHand({ table, colour, open }: { table: Table; colour: Colour; open: Open }) {
  const slots = arrange(table, open[colour]);
  return (
    <section class="hand" aria-label={`${playerName(table.view, colour)}'s hand`}>
      <ul class="plain-list" style={{ "--cards": slots.length }}>
        {slots.map(({ name, key, copies }) => (
          <li key={key}>
            <TableCard table={table} name={name} />
            {copies > 1 && <span class="card-count">×{copies}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Both hands face up, in the order of the board's sides. That of the player to act can be played from. */
export function Hands({ table, cards, open }: { table: Table; cards: Cards; open: Open }) {
  return (
    <div class="study-hands">
      {[opposite(table.bottom), table.bottom].map((colour) => (
        <div key={colour} class={classes("study-hand", colour === table.active && "study-hand-active")}>
          <span aria-hidden="true">{capital(colour)}</span>
          {colour === table.seat ? (
            <Hand table={table} cards={cards} />
          ) : (
            <WaitingHand table={table} colour={colour} open={open} />
          )}
        </div>
      ))}
    </div>
  );
}
