import { useEffect, useState } from "preact/hooks";
import type { GameEvent } from "../../api/types";
import { t } from "../../i18n";
import { useChange } from "../../ui/useChange";
import type { Table } from "./state/table";
import { eventText, ranksText } from "./words/events";
import { handText, pieceMoves } from "./words/screenReader";

let nextKey = 0;

/** Changes whenever cards come into the viewer's hand, or into their sight. */
function draws(table: Table): string {
  const { seat } = table;
  const theirs = ({ by, owner }: GameEvent) => (by === "chance" ? (owner ?? seat) : by) !== seat;
  const drawsFor = ({ notes }: GameEvent) => notes?.some((note) => note.effect === "draw" && note.seat === seat);
  return table.holding
    ? `${seat} ${table.log.value.findLastIndex((event) => (event.drew && !theirs(event)) || drawsFor(event))}`
    : "";
}

/** Tells a screen reader of each action, check, rank and new hand as it comes into sight, and what the table says. */
export function Announcer({ table }: { table: Table }) {
  const [lines, setLines] = useState<{ key: number; text: string; secret: boolean }[]>([]);
  const announce = (text: string | undefined, secret = false) => {
    if (text) setLines((earlier) => [...earlier.slice(-7), { key: nextKey++, text, secret }]);
  };

  useEffect(
    () =>
      table.listen((event, index) =>
        announce(`${eventText(table.view, index)} ${ranksText(table.pieces, event)}`.trim(), table.view.in_fog),
      ),
    [table],
  );
  const said = table.said.value;
  const lifted = table.selection.value.square;
  useChange(said, () => announce(said?.text, said?.secret));
  useChange(lifted, () => announce(lifted && pieceMoves(table, lifted), table.hasSecrets));
  useChange(draws(table), () => announce(table.holding && handText(table), true));
  // What may tell of a hand, or of a move in the fog, leaves the page as the cover comes, and is forgotten before the next hand is shown.
  const { covered } = table;
  useChange(covered, () => covered && setLines((earlier) => earlier.filter(({ secret }) => !secret)));
  const shown = lines.filter(({ secret }) => !(secret && covered));

  return (
    <div class="sr-only" role="log" aria-label={t("table.latest-actions")}>
      {shown.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
