import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { clauses } from "../../i18n/formats";
import { classes } from "../../ui/text";
import { Diagram, type DiagramProps, hillOf, type Mark } from "./Diagram";
import { MovingPieces } from "./MovingPieces";
import { Piece } from "./Piece";
import { usePieces } from "./pieceSet";
import { duckSign, locate, parseField, squareAt } from "./position";
import { type BoardHandlers, squareOf, usePointer } from "./usePointer";
import css from "./Board.module.css";

type BoardProps = Omit<DiagramProps, "label" | "crop" | "children"> & BoardHandlers;

const upTo = (length: number) => Array.from({ length }, (_, i) => i);

const steps: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

const markWords: Record<Mark, string> = {
  move: t("board.legal-move"),
  capture: t("board.legal-move"),
  selected: t("board.selected"),
  choice: t("board.marked"),
  forced: t("variant.square-forced"),
  reach: t("board.can-be-queued"),
  premove: t("board.queued-move"),
};

/** A board to play on, by pointer or keyboard: a diagram under a grid of buttons that a screen reader can explore. */
export function Board(props: BoardProps) {
  const { board, bottom = "white", marks = {}, arrows = [] } = props;
  const pieces = usePieces();
  const element = useRef<HTMLDivElement>(null);
  const field = useMemo(() => parseField(board), [board]);
  const { size, position } = field;
  const { drag, drawn, dropped, events } = usePointer(element, { size, bottom }, props);
  const [focused, setEntry] = useState("");
  // Tab leads to where the focus last was, and at first to the king's pawn.
  const home = squareAt(bottom === "white" ? size.files >> 1 : (size.files - 1) >> 1, size.rows - 2, bottom, size);
  const entry = (focused && squareAt(...locate(focused, bottom, size), bottom, size)) || home;
  const hill = hillOf(props, size);

  function contents(square: string): string {
    const stack = position.get(square);
    if (stack) return pieces.describe(stack);
    if (square === field.duck) return t("variant.square-duck");
    if (props.holes?.includes(square)) return t("variant.square-hole");
    return props.fog?.includes(square) ? t("variant.square-fog") : t("board.empty");
  }

  function describe(square: string): string {
    const mark = marks[square];
    const facts = [
      square,
      contents(square),
      field.promoted?.includes(square) && t("variant.square-promoted"),
      square === props.check && t("board.in-check"),
      props.shields?.includes(square) && t("board.shielded"),
      props.frost?.includes(square) && t("card.frost"),
      hill.includes(square) && t("board.hill"),
      props.doomed?.includes(square) && t("variant.square-doomed"),
      mark && markWords[mark],
    ];
    return clauses(...facts);
  }

  function onKeyDown(event: KeyboardEvent) {
    const [square, step] = [squareOf(event), steps[event.key]];
    if (!square || !step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [x, y] = locate(square, bottom, size);
    const within = (n: number, length: number) => Math.max(0, Math.min(length - 1, n));
    const next = squareAt(within(x + step[0], size.files), within(y + step[1], size.rows), bottom, size);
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
  const held = drag && (drag.from === field.duck ? duckSign : position.get(drag.from));
  return (
    <div
      ref={element}
      class={classes(css.root, held && css.dragging)}
      style={{ "--files": size.files, "--rows": size.rows }}
      data-rapid
      {...events}
      {...keys}
    >
      <Diagram {...props} arrows={[...arrows, ...drawn]}>
        <MovingPieces field={field} fog={props.fog} bottom={bottom} dragged={drag?.from} dropped={dropped} />
      </Diagram>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how ARIA builds a grid */}
      <table role="grid" aria-label={t("board.label", { bottom })}>
        <tbody>
          {upTo(size.rows).map((y) => (
            <tr key={y}>{upTo(size.files).map((x) => cell(squareAt(x, y, bottom, size) ?? ""))}</tr>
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
