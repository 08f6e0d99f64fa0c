import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { list } from "../../i18n/formats";
import { classes } from "../../ui/text";
import { Piece } from "../board/Piece";
import { colourName, colourOf } from "../board/pieces";
import { type Colour, piecesOf } from "../board/position";
import { isYou, shortName } from "../words/names";
import { Clock } from "./Clock";
import { Counter } from "./Counter";
import { deck } from "./deckParts";
import { Pocket } from "./Pocket";
import { hasPocketRows } from "./state/layout";
import { capturedBy, lead } from "./state/material";
import type { Table } from "./state/table";
import { moveOfTurn } from "./state/turn";
import css from "./PlayerBar.module.css";

/** Whether the game ends when a side has no piece left: by the goal, or since it has no king to be mated. */
function playsToTheLast({ pieces, view }: Table, colour: Colour): boolean {
  const { goal } = view.rules.chess;
  const isKing = (piece: string) => colourOf(piece) === colour && pieces.kindOf(piece) === "king";
  return goal.endsWith("-all") || (goal === "checkmate" && !piecesOf(view.start).some(isKing));
}

function Captured({ table, colour }: { table: Table; colour: Colour }) {
  const { pieces, view } = table;
  const taken = capturedBy(pieces, view.start, table.log.value.slice(0, table.cursor.value), colour);
  // Under fog the board shows only part of the material. It is no lead in a race, or where pieces are counted.
  const counted = playsToTheLast(table, "white") || playsToTheLast(table, "black");
  const counts = !view.in_fog && !counted && view.rules.chess.goal !== "race";
  const ahead = counts ? lead(pieces, table.frame.value.board, colour) : 0;
  return (
    <span class={css.captured}>
      {taken.length > 0 && (
        <span
          class={css.capturedPieces}
          role="img"
          aria-label={t("table.has-taken-pieces", { pieces: list(taken.map((piece) => pieces.title(piece))) })}
        >
          {taken.map((piece, index) => (
            <span key={index} class={classes(piece === taken[index - 1] && css.capturedAgain)}>
              <Piece piece={piece} />
            </span>
          ))}
        </span>
      )}
      {ahead > 0 && <span title={t("table.ahead-in-material")}>+{ahead}</span>}
    </span>
  );
}

const presence = { online: t("table.online"), away: t("table.away") };

function status(table: Table, colour: Colour): string {
  const { view } = table;
  const player = view.players[colour];
  if (player.level) return t("table.level", { level: player.level });
  if (isYou(view, colour)) return player.name && t("table.you");
  if (view.opponent !== "friend") return "";
  if (!player.seated) return t("table.invited");
  return player.online ? presence.online : presence.away;
}

interface PlayerBarProps {
  table: Table;
  colour: Colour;
  place: "top" | "bottom";
  class?: string;
  /** A button, on a screen with no other room for it. */
  children?: ComponentChildren;
}

/** One player: name, presence, captures or pocket, cards and clock. */
export function PlayerBar({ table, colour, place, class: extra, children }: PlayerBarProps) {
  const { view } = table;
  const active = table.active === colour && !table.over;
  const state = status(table, colour);
  const { checks_to_win, drops } = view.rules.chess;
  const pocketRow = hasPocketRows(view);
  const turn = active && !table.lookingBack ? moveOfTurn(table) : undefined;
  const crowded = [view.cards, view.clocks, drops && !pocketRow].filter(Boolean).length > 1;
  const left = piecesOf(table.frame.value.board).filter((piece) => colourOf(piece) === colour).length;
  return (
    <section
      class={classes(css.root, active && css.active, crowded && css.crowded, drops && css.withPocket, extra)}
      data-place={place}
      style={{ gridArea: place }}
      aria-label={colourName(colour)}
    >
      {children}
      <span class={css.badge}>
        <Piece piece={table.pieces.letterOf("king", colour)} label={active ? t("table.to-play") : undefined} />
      </span>
      <div class={css.who}>
        <span class={css.line}>
          <bdi class={css.name}>{shortName(view, colour)}</bdi>
          {state && (
            <span
              class={classes(css.state, state === presence.online && css.online, state === presence.away && css.away)}
            >
              {state}
            </span>
          )}
        </span>
        {!drops && <Captured table={table} colour={colour} />}
      </div>
      {drops && <Pocket table={table} colour={colour} row={pocketRow} />}
      {turn && <Counter value={`${turn.move}/${turn.moves}`} label={t("variant.move-counter")} />}
      {playsToTheLast(table, colour) && !view.in_fog && <Counter value={left} label={t("variant.pieces-counter")} />}
      {checks_to_win > 0 && (
        <Counter value={`${view.checks?.[colour] ?? 0}/${checks_to_win}`} label={t("table.checks")} />
      )}
      {view.cards && <deck.DeckButton table={table} colour={colour} holding={view.cards[colour]} />}
      {view.clocks && <Clock table={table} colour={colour} warns={colour === table.seat} />}
    </section>
  );
}
