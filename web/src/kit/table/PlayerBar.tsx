import type { ComponentChildren } from "preact";
import { list } from "../../i18n/formats";
import { capital, classes } from "../../ui/text";
import { Piece } from "../board/Piece";
import type { Colour } from "../board/position";
import { isYou, shortName } from "../words/names";
import { Clock } from "./Clock";
import { Counter } from "./Counter";
import { DeckButton } from "./deck/DeckButton";
import { capturedBy, lead } from "./state/history";
import type { Table } from "./state/table";
import css from "./PlayerBar.module.css";

function Captured({ table, colour }: { table: Table; colour: Colour }) {
  const { pieces } = table;
  const taken = capturedBy(pieces, table.log.value.slice(0, table.cursor.value), colour);
  const ahead = lead(pieces, table.frame.value.board, colour);
  return (
    <span class={css.captured}>
      {taken.length > 0 && (
        <span
          class={css.capturedPieces}
          role="img"
          aria-label={`Has taken: ${list(taken.map((piece) => pieces.title(piece)))}`}
        >
          {taken.map((piece, index) => (
            <span key={index} class={classes(piece === taken[index - 1] && css.capturedAgain)}>
              <Piece piece={piece} />
            </span>
          ))}
        </span>
      )}
      {ahead > 0 && <span title="Ahead in material, counted in pawns">+{ahead}</span>}
    </span>
  );
}

function status(table: Table, colour: Colour): string {
  const { view } = table;
  const player = view.players[colour];
  if (player.level) return `level ${player.level}`;
  if (isYou(view, colour)) return player.name && "you";
  if (view.opponent !== "friend") return "";
  if (!player.seated) return "invited";
  return player.online ? "online" : "away";
}

interface PlayerBarProps {
  table: Table;
  colour: Colour;
  place: "top" | "bottom";
  class?: string;
  /** A button, on a screen with no other room for it. */
  children?: ComponentChildren;
}

/** One player: name, presence, captures, cards and clock. */
export function PlayerBar({ table, colour, place, class: extra, children }: PlayerBarProps) {
  const { view } = table;
  const active = table.active === colour && !table.over;
  const state = status(table, colour);
  const { checks_to_win } = view.rules.chess;
  return (
    <section
      class={classes(css.root, active && css.active, view.cards && view.clocks && css.crowded, extra)}
      style={{ gridArea: place }}
      aria-label={capital(colour)}
    >
      {children}
      <span class={css.badge}>
        <Piece piece={table.pieces.letterOf("king", colour)} label={active ? "To play" : undefined} />
      </span>
      <div class={css.who}>
        <span class={css.line}>
          <bdi class={css.name}>{shortName(view, colour)}</bdi>
          {state && (
            <span class={classes(css.state, state === "online" && css.online, state === "away" && css.away)}>
              {state}
            </span>
          )}
        </span>
        <Captured table={table} colour={colour} />
      </div>
      {checks_to_win > 0 && <Counter value={`${view.checks?.[colour] ?? 0}/${checks_to_win}`} label="checks" />}
      {view.cards && <DeckButton table={table} colour={colour} holding={view.cards[colour]} />}
      {view.clocks && <Clock table={table} colour={colour} warns={colour === table.seat} />}
    </section>
  );
}
