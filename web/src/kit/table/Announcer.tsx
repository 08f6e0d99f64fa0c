import { useEffect, useState } from "preact/hooks";
import type { GameEvent } from "../../api/types";
import { useChange } from "../../ui/useChange";
import type { Table } from "./state/table";
import { eventText, ranksText } from "./words/events";
import { handText, pieceMoves } from "./words/screenReader";

/** Changes whenever cards come into the viewer's hand, or into their sight. */
function draws(table: Table): string {
  const { seat } = table;
  const theirs = ({ by, owner }: GameEvent) => (by === "chance" ? (owner ?? seat) : by) !== seat;
  return table.holding ? `${seat} ${table.log.value.findLastIndex((event) => event.drew && !theirs(event))}` : "";
}

/** Tells a screen reader of each action, check, rank and new hand as it comes into sight, and what the table says. */
export function Announcer({ table }: { table: Table }) {
  const [lines, setLines] = useState<{ key: number; text: string }[]>([]);
  const announce = (text: string | undefined) => {
    if (text) setLines((earlier) => [...earlier.slice(-7), { key: (earlier.at(-1)?.key ?? 0) + 1, text }]);
  };

  useEffect(
    () => table.listen((event, index) => announce(`${eventText(table.view, index)} ${ranksText(event)}`.trim())),
    [table],
  );
  const said = table.said.value;
  const lifted = table.selection.value.square;
  useChange(said, () => announce(said?.text));
  useChange(lifted, () => announce(lifted && pieceMoves(table, lifted)));
  useChange(draws(table), () => announce(table.holding && handText(table)));

  return (
    <div class="sr-only" role="log" aria-label="Latest actions">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
