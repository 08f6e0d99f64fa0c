import { useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/text";
import { Diagram, type DiagramProps, type Mark } from "./Diagram";
import { MovingPieces } from "./MovingPieces";
import { Piece } from "./Piece";
import { usePieces } from "./pieceSet";
import { locate, parseBoard, squareAt } from "./position";
import { type BoardHandlers, squareOf, usePointer } from "./usePointer";
import css from "./Board.module.css";

type BoardProps = Omit<DiagramProps, "label" | "crop" | "children"> & BoardHandlers;

const lines = [0, 1, 2, 3, 4, 5, 6, 7];

const steps: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

const markWords: Record<Mark, string> = {
  move: "legal move",
  capture: "legal move",
  selected: "selected",
  choice: "marked",
  reach: "can be queued",
  premove: "queued move",
};

/** A board to play on, by pointer or keyboard: a diagram under a grid of buttons that a screen reader can explore. */
export function Board(props: BoardProps) {
  const { board, bottom = "white", marks = {}, arrows = [] } = props;
  const pieces = usePieces();
  const element = useRef<HTMLDivElement>(null);
  const position = useMemo(() => parseBoard(board), [board]);
  const { drag, drawn, dropped, events } = usePointer(element, bottom, props);
  const [entry, setEntry] = useState(bottom === "white" ? "e2" : "e7");

  function describe(square: string): string {
    const stack = position.get(square);
    const mark = marks[square];
    const facts = [
      square,
      stack ? pieces.describe(stack) : "empty",
      square === props.check && "in check",
      props.shields?.includes(square) && "shielded",
      props.hill && /[de][45]/.test(square) && "hill",
      mark && markWords[mark],
    ];
    return facts.filter(Boolean).join(", ");
  }

  function onKeyDown(event: KeyboardEvent) {
    const [square, step] = [squareOf(event), steps[event.key]];
    if (!square || !step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [x, y] = locate(square, bottom);
    const within = (n: number) => Math.max(0, Math.min(7, n));
    const next = squareAt(within(x + step[0]), within(y + step[1]), bottom);
    element.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  function onFocusIn(event: FocusEvent) {
    const square = squareOf(event);
    if (square) setEntry(square);
    if ((event.target as Element).matches(":focus-visible")) props.onPoint(square);
  }

  function onFocusOut(event: FocusEvent) {
    if (!element.current?.contains(event.relatedTarget as Node)) props.onPoint(undefined);
  }

  const cell = (square: string) => (
    <td key={square}>
      <button
        type="button"
        data-square={square}
        class={classes(props.canLift(square) && css.liftable, drag?.over === square && css.over)}
        tabIndex={square === entry ? 0 : -1}
        aria-label={describe(square)}
      />
    </td>
  );

  const keys = { onKeyDown, onFocusIn, onFocusOut };
  const held = drag && position.get(drag.from);
  return (
    <div ref={element} class={classes(css.root, held && css.dragging)} data-rapid {...events} {...keys}>
      <Diagram {...props} arrows={[...arrows, ...drawn]}>
        <MovingPieces position={position} bottom={bottom} dragged={drag?.from} dropped={dropped} />
      </Diagram>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how ARIA builds a grid */}
      <table role="grid" aria-label={`Board, with ${bottom} at the bottom`}>
        <tbody>
          {lines.map((y) => (
            <tr key={y}>{lines.map((x) => cell(squareAt(x, y, bottom) ?? ""))}</tr>
          ))}
        </tbody>
      </table>
      {held && (
        <div class={css.hand}>
          <Piece piece={held} />
        </div>
      )}
    </div>
  );
}
