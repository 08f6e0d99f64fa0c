import { Star } from "lucide-preact";
import { Board } from "../../kit/board/Board";
import type { Arrow } from "../../kit/board/Diagram";
import { formatBoard, onSquare } from "../../kit/board/position";
import { BoardArea, BoardPlace } from "../../kit/table/BoardArea";
import { threatArrows } from "../../kit/table/coach";
import type { LessonRun } from "./run";
import css from "./LessonBoard.module.css";

const ignore = () => undefined;

/** The start position, with only the pieces that have been put on it so far. Black's mirror White's. */
function SetupBoard({ run }: { run: LessonRun }) {
  const { placed = "", tap = [] } = run.step;
  const found = run.found.value;
  const isPut = (square: string) => found.includes(square.replace("8", "1"));
  const pieces = [...run.table.position.value].filter(
    ([square, piece]) => placed.includes(piece.toLowerCase()) || isPut(square),
  );
  return (
    <BoardPlace>
      <Board
        board={formatBoard(new Map(pieces))}
        coordinates
        marks={run.hinted.value ? Object.fromEntries(tap.map((square) => [square, "choice"])) : {}}
        selected={undefined}
        canLift={() => false}
        isTarget={() => false}
        onLift={ignore}
        onDrop={ignore}
        onPoint={ignore}
        onTap={(square) => run.tapped(square)}
      />
    </BoardPlace>
  );
}

function arrows(run: LessonRun): Arrow[] | undefined {
  const { attempt } = run.step;
  const threats = threatArrows(run.remark.value);
  if (threats || !attempt || !run.hinted.value) return threats;
  return [{ from: attempt.slice(0, 2), to: attempt.slice(2), tone: "hint" }];
}

export function LessonBoard({ run }: { run: LessonRun }) {
  const { star, tap } = run.step;
  if (tap) return <SetupBoard run={run} />;

  const shown = star && !run.table.position.value.has(star) && run.phase.value === "task";
  return (
    <BoardArea table={run.table} arrows={arrows(run)}>
      {shown && <Star key={star} class={css.star} aria-hidden="true" style={onSquare(star)} />}
    </BoardArea>
  );
}
