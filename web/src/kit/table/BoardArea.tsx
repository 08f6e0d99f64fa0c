import type { ComponentChildren, RenderableProps } from "preact";
import { classes } from "../../ui/text";
import { Board } from "../board/Board";
import type { Arrow } from "../board/Diagram";
import { Notices } from "./Notices";
import { boardMarks, canLift, destinations, drop, lift, shownBoard, tap } from "./state/moving";
import type { Table } from "./state/table";
import { OwnPiecePicker, VariantPicker } from "./VariantPicker";
import css from "./BoardArea.module.css";

function hintArrows(table: Table): Arrow[] {
  const hint = table.hint.value;
  const to = hint?.castle?.rook_from ?? hint?.to;
  return to ? [{ from: hint?.from ?? to, to, tone: "hint" }] : [];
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
  const { lastMove, check } = table.frame.value;
  const { square, variants, onto } = table.selection.value;
  const present = !table.lookingBack && !table.replaying;
  return (
    <BoardPlace class={extra}>
      <Board
        board={shownBoard(table)}
        bottom={table.bottom}
        coordinates
        hill={view.rules.chess.hill}
        lastMove={lastMove}
        check={check}
        shields={present ? view.cards?.shields : undefined}
        marks={boardMarks(table)}
        arrows={arrows ?? hintArrows(table)}
        selected={square}
        canLift={(square) => canLift(table, square)}
        isTarget={(square) => destinations(table).includes(square)}
        onLift={(square) => lift(table, square)}
        onDrop={(square) => drop(table, square)}
        onTap={(square) => tap(table, square)}
        onPoint={(square) => (table.pointed.value = square)}
        onCancel={() => {
          const begun = square ?? table.premove.value;
          lift(table, undefined);
          return begun !== undefined;
        }}
      />
      {children}
      <Notices table={table} />
      {onto && <OwnPiecePicker table={table} square={onto} />}
      {variants && <VariantPicker table={table} variants={variants} />}
    </BoardPlace>
  );
}

/** The board's place in the layout of a game or a study. */
export function BoardPlace({ class: extra, children }: RenderableProps<{ class?: string }>) {
  return <div class={classes(css.root, extra)}>{children}</div>;
}
