import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { capital, classes } from "../../ui/text";
import { Piece } from "../board/Piece";
import { byWorth } from "../board/pieceSet";
import { colourOf, inColour } from "../board/pieces";
import { type Colour, parseField, piecesOf } from "../board/position";
import { alongButtons, focusBoard } from "./keys";
import { canLift, drop, lift } from "./state/moving";
import { fromPocket, originOf } from "./state/origins";
import type { Table } from "./state/table";
import css from "./Pocket.module.css";

/** Pixels that a press may wander and still be a tap. */
const slack = 8;

function squareUnder({ clientX, clientY }: PointerEvent): string | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-square]")?.dataset.square;
}

/** A kind of piece in a pocket. Its owner taps it and then a square, or drags it there. */
function Slot({ table, piece, count }: { table: Table; piece: string; count: number }) {
  const origin = fromPocket(piece);
  const own = colourOf(piece) === table.seat;
  const usable = own && canLift(table, origin);
  const lifted = own && table.selection.value.square === origin;
  const press = useRef<{ x: number; y: number; again: boolean } | undefined>(undefined);
  const [hand, setHand] = useState<Record<string, string>>();

  function onPointerDown(event: PointerEvent) {
    if (!usable || event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    press.current = { x: event.clientX, y: event.clientY, again: lifted };
    lift(table, origin);
  }

  function onPointerMove(event: PointerEvent) {
    const start = press.current;
    if (!start || (!hand && Math.hypot(event.clientX - start.x, event.clientY - start.y) < slack)) return;
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const side = document.querySelector("[data-square]")?.clientWidth;
    setHand({ left: `${event.clientX - left}px`, top: `${event.clientY - top}px`, "--square": `${side}px` });
  }

  function onPointerCancel() {
    press.current = undefined;
    setHand(undefined);
  }

  function onPointerUp(event: PointerEvent) {
    const [start, square] = [press.current, squareUnder(event)];
    onPointerCancel();
    if (!start) return;
    if (square) drop(table, square);
    else if (start.again) lift(table, undefined);
  }

  /** A key picks the piece up, and goes on to the board. */
  function onClick(event: MouseEvent) {
    if (event.detail > 0 || !usable) return;
    lift(table, lifted ? undefined : origin);
    if (!lifted) focusBoard();
  }

  const { hint, premove } = table;
  return (
    <button
      type="button"
      class={classes(
        css.slot,
        usable && css.usable,
        own && premove.value?.from === origin && css.queued,
        own && hint.value && originOf(hint.value) === origin && css.hinted,
      )}
      data-pocket={piece}
      data-rapid
      aria-label={t("variant.pocket-piece", { piece: capital(table.pieces.describe(piece)), count })}
      aria-pressed={lifted}
      aria-disabled={!usable}
      onMouseDown={(event) => event.preventDefault()}
      {...{ onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onClick }}
    >
      <Piece piece={piece} />
      {count > 1 && <b class={css.count}>{count}</b>}
      {hand && lifted && (
        <span class={css.hand} style={hand}>
          <Piece piece={piece} />
        </span>
      )}
    </button>
  );
}

/** A player's captured pieces, ready to drop. Each kind keeps its place, so that the hand learns where it is. */
export function Pocket({ table, colour, row }: { table: Table; colour: Colour; row: boolean }) {
  const { pieces } = table;
  const { start } = table.view;
  const held = [...(table.field.value.pockets ?? "")].filter((piece) => colourOf(piece) === colour);
  const usual = [...piecesOf(start), ...(parseField(start).pockets ?? "")].filter(
    (piece) => pieces.kindOf(piece) !== "king",
  );
  const kinds = [...new Set([...usual, ...held].map((piece) => inColour(pieces.plain(piece), colour)))];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form
    <div
      class={classes(css.root, row && css.row)}
      role="group"
      aria-label={t("variant.pocket", { colour })}
      onKeyDown={alongButtons}
    >
      {kinds
        .sort(byWorth(pieces))
        .reverse()
        .map((piece) => {
          const count = held.filter((other) => other === piece).length;
          return count > 0 ? (
            <Slot key={piece} table={table} piece={piece} count={count} />
          ) : (
            <span key={piece} class={classes(css.slot, css.empty)}>
              <Piece piece={piece} />
            </span>
          );
        })}
    </div>
  );
}
