import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Arrow } from "./Diagram";
import type { Geometry } from "./geometry";
import { squareAt } from "./position";

/** What a board tells its owner, who alone knows what is legal. */
export interface BoardHandlers {
  selected: string | undefined;
  canLift: (square: string) => boolean;
  /** Whether the selected piece may go there. */
  isTarget: (square: string) => boolean;
  onLift: (square: string) => void;
  onDrop: (square: string) => void;
  onTap: (square: string) => void;
  onPoint: (square: string | undefined) => void;
  /** A piece is being dragged over a square, or off the board. */
  onDragOver?: (square: string | undefined) => void;
  /** The right button was pressed. Returns whether that called something off; if not, it draws. */
  onCancel?: () => boolean;
}

interface Press {
  pointer: number;
  square: string;
  x: number;
  y: number;
  /** The right button or a second finger draws; the left either has had its tap, or taps on release unless it drags. */
  intent: "draw" | "tapped" | "tap-later";
  dragging: boolean;
}

/** Pixels that a press may wander and still be a tap. */
const slack = 5;

/** Milliseconds after a release in which a click is only its echo. */
const echoTime = 400;

export const squareOf = (event: Event) => (event.target as HTMLElement).dataset.square;

const toneOf = (event: PointerEvent): Arrow["tone"] => (event.shiftKey ? "threat" : event.altKey ? "hint" : undefined);

/** Turns presses on a board into taps, drags, and arrows drawn with the right button or a second finger. */
export function usePointer(board: RefObject<HTMLElement | null>, { bottom, size }: Geometry, handlers: BoardHandlers) {
  const press = useRef<Press | undefined>(undefined);
  const dropped = useRef<string | undefined>(undefined);
  const [drag, setDrag] = useState<{ from: string; over: string | undefined }>();
  const [drawn, setDrawn] = useState<Arrow[]>([]);
  const [drawing, setDrawing] = useState<Arrow>();
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);

  function squareUnder(event: PointerEvent): string | undefined {
    const box = board.current?.getBoundingClientRect();
    if (!box) return undefined;
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    if (press.current?.dragging) board.current?.style.setProperty("--hand", `${x}px ${y}px`);
    return squareAt(Math.floor((x / box.width) * size.files), Math.floor((y / box.height) * size.rows), bottom, size);
  }

  function onPointerDown(event: PointerEvent) {
    const square = squareUnder(event);
    if (!square) return;
    const start = { pointer: event.pointerId, square, x: event.clientX, y: event.clientY, dragging: false };
    if (!event.isPrimary) {
      press.current ??= { ...start, intent: "draw" };
      return;
    }
    if (document.activeElement !== event.target) board.current?.querySelector<HTMLElement>(":focus")?.blur();
    board.current?.setPointerCapture(event.pointerId);
    if (event.button === 2) {
      if (!handlers.onCancel?.()) press.current = { ...start, intent: "draw" };
      return;
    }
    dropped.current = undefined;
    setDrawn([]);
    handlers.onPoint(square);
    // Pressing a piece that is selected, or that the selected one can go to, may yet turn out to be a drag.
    const liftable = handlers.canLift(square);
    const later = liftable && (square === handlers.selected || handlers.isTarget(square));
    press.current = liftable ? { ...start, intent: later ? "tap-later" : "tapped" } : undefined;
    if (!later) handlers.onTap(square);
  }

  function onPointerMove(event: PointerEvent) {
    const held = press.current;
    if (!held) {
      if (event.pointerType === "mouse") handlers.onPoint(squareUnder(event));
      return;
    }
    if (held.pointer !== event.pointerId) return;
    if (held.intent === "draw") {
      const to = squareUnder(event);
      if (to !== drawing?.to) setDrawing(to ? { from: held.square, to, tone: toneOf(event) } : undefined);
      return;
    }
    // A second button comes as a move, and puts the piece back.
    if (event.button === 2) {
      onPointerCancel();
      handlers.onDrop(held.square);
      return;
    }
    if (!held.dragging && Math.hypot(event.clientX - held.x, event.clientY - held.y) < slack) return;
    held.dragging = true;
    const over = squareUnder(event);
    // A finger that only slips within the square is still tapping.
    if (over !== held.square && handlers.selected !== held.square) handlers.onLift(held.square);
    if (drag && drag.over === over) return;
    setDrag({ from: held.square, over });
    handlers.onDragOver?.(over);
  }

  function onPointerCancel() {
    press.current = undefined;
    setDrag(undefined);
    setDrawing(undefined);
  }

  function onPointerUp(event: PointerEvent) {
    const held = press.current;
    releasedAt.current = event.timeStamp;
    if (held?.pointer !== event.pointerId) return;
    const to = squareUnder(event);
    onPointerCancel();
    if (held.intent === "draw") {
      const others = drawn.filter((arrow) => arrow.from !== held.square || arrow.to !== to);
      if (to)
        setDrawn(others.length < drawn.length ? others : [...drawn, { from: held.square, to, tone: toneOf(event) }]);
    } else if (to !== held.square) {
      dropped.current = to;
      handlers.onDrop(to ?? held.square);
    } else if (held.intent === "tap-later") handlers.onTap(held.square);
  }

  function onPointerLeave(event: PointerEvent) {
    if (event.pointerType === "mouse") handlers.onPoint(undefined);
  }

  /** Keys click with no press, and so do some screen readers. */
  function onClick(event: MouseEvent) {
    const square = squareOf(event);
    if (square && (event.detail === 0 || event.timeStamp - releasedAt.current > echoTime)) handlers.onTap(square);
  }

  // A press gives no square the focus, so that the arrow keys go on stepping through the game.
  const prevent = (event: Event) => event.preventDefault();
  const presses = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onPointerLeave };
  const events = { ...presses, onClick, onMouseDown: prevent, onContextMenu: prevent };
  const shown = drawing
    ? [...drawn.filter(({ from, to }) => from !== drawing.from || to !== drawing.to), drawing]
    : drawn;
  return { drag, drawn: shown, dropped, events };
}
