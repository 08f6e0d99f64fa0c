import type { ComponentChildren, RenderableProps } from "preact";
import { classes } from "../../ui/text";
import { Board } from "../board/Board";
import type { Arrow } from "../board/Diagram";
import { Piece } from "../board/Piece";
import { duckSign, onSquare } from "../board/position";
import { arrowsOf } from "./arrows";
import { deck } from "./deckParts";
import { FogCover } from "./FogCover";
import { Notices } from "./Notices";
import {
  boardMarks,
  canLift,
  destinations,
  doomedSquares,
  drop,
  lift,
  placingDuck,
  shownBoard,
  tap,
} from "./state/moving";
import type { Table } from "./state/table";
import { OwnPiecePicker, VariantPicker } from "./VariantPicker";
import css from "./BoardArea.module.css";

/** A faint duck under the mouse, wherever it could go. */
function DuckInHand({ table }: { table: Table }) {
  const square = table.pointed.value;
  if (!square || !destinations(table).includes(square)) return null;
  return (
    <span class={css.ghost} style={onSquare(square, table.bottom, table.field.value.size)}>
      <Piece piece={duckSign} />
    </span>
  );
}

interface BoardAreaProps {
  table: Table;
  /** In place of the hint's. */
  arrows?: readonly Arrow[];
  class?: string;
  children?: ComponentChildren;
}

/** The board, and what appears over it. */
export function BoardArea({ table, arrows, class: extra, children }: BoardAreaProps) {
  const { view } = table;
  const { lastMove, check, fog, explosion } = table.frame.value;
  const { square, variants, onto } = table.selection.value;
  const present = !table.lookingBack && !table.replaying;
  return (
    <BoardPlace class={extra}>
      <Board
        board={shownBoard(table)}
        bottom={table.bottom}
        coordinates
        hill={view.hill}
        finish={view.rules.chess.goal === "race"}
        holes={view.rules.chess.holes}
        fog={fog}
        explosion={explosion}
        doomed={view.rules.chess.explosions ? doomedSquares(table) : undefined}
        lastMove={lastMove}
        check={check}
        shields={present ? view.cards?.shields : undefined}
        frost={present ? view.cards?.frost : undefined}
        marks={boardMarks(table)}
        arrows={arrows ?? arrowsOf(table.hint.value, table.seat, "hint")}
        selected={square}
        canLift={(square) => canLift(table, square)}
        isTarget={(square) => destinations(table).includes(square)}
        onLift={(square) => lift(table, square)}
        onDrop={(square) => drop(table, square)}
        onTap={(square) => tap(table, square)}
        onPoint={(square) => (table.pointed.value = table.aimed.value = square)}
        onDragOver={(square) => (table.aimed.value = square)}
        onCancel={() => {
          const begun = square ?? table.premove.value;
          lift(table, undefined);
          return begun !== undefined;
        }}
      />
      {placingDuck(table) && !square && <DuckInHand table={table} />}
      {table.blind && <FogCover table={table} />}
      {children}
      <Notices table={table} />
      {view.cards && <deck.CardOptions table={table} />}
      {onto && <OwnPiecePicker table={table} square={onto} />}
      {variants && <VariantPicker table={table} variants={variants} />}
    </BoardPlace>
  );
}

/** The board's place in the layout of a game or a study. */
export function BoardPlace({ class: extra, children }: RenderableProps<{ class?: string }>) {
  return <div class={classes(css.root, extra)}>{children}</div>;
}
