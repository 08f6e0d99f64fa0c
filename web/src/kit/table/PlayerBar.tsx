import "./player-bar.css";
import type { ComponentChildren } from "preact";
import { list } from "../../i18n/formats";
import { capital, classes } from "../../ui/text";
import { Piece } from "../board/Piece";
import { inColour, pieceName } from "../board/pieces";
import type { Colour } from "../board/position";
import { isYou, shortName } from "../words/names";
import { Clock } from "./Clock";
import { DeckButton } from "./deck/DeckButton";
import { capturedBy, lead } from "./state/history";
import type { Table } from "./state/table";

function Captured({ table, colour }: { table: Table; colour: Colour }) {
  const taken = capturedBy(table.log.value.slice(0, table.cursor.value), colour);
  const ahead = lead(table.frame.value.board, colour);
  return (
    <span class="captured">
      {taken.length > 0 && (
        <span class="captured-pieces" role="img" aria-label={`Has taken: ${list(taken.map(pieceName))}`}>
          {taken.map((piece, index) => (
            <span key={index} class={classes(piece === taken[index - 1] && "captured-again")}>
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
  /** A button, on a screen with no other room for it. */
  children?: ComponentChildren;
}

/** One player: name, presence, captures, cards and clock. */
export function PlayerBar({ table, colour, place, children }: PlayerBarProps) {
  const { view } = table;
  const active = table.active === colour && !table.over;
  const state = status(table, colour);
  const { checks_to_win } = view.rules.chess;
  return (
    <section class={classes("player", `player-${place}`, active && "player-active")} aria-label={capital(colour)}>
      {children}
      <span class="player-badge">
        <Piece piece={inColour("k", colour)} label={active ? "To play" : undefined} />
      </span>
      <div class="player-who">
        <span class="player-line">
          <bdi class="player-name">{shortName(view, colour)}</bdi>
          {state && <span class={`player-state player-${state.split(" ")[0]}`}>{state}</span>}
        </span>
        <Captured table={table} colour={colour} />
      </div>
      {checks_to_win > 0 && (
        <span class="counter">
          <b>
            {view.checks?.[colour] ?? 0}/{checks_to_win}
          </b>{" "}
          checks
        </span>
      )}
      {view.cards && <DeckButton table={table} colour={colour} holding={view.cards[colour]} />}
      {view.clocks && <Clock table={table} colour={colour} warns={colour === table.seat} />}
    </section>
  );
}
