/** What pointing at the board does: picking up pieces, premoves, drops, the duck, placing by card, and the setup of ranks. */

import { isSetup, setupFiles } from "../../../api/rankSetup";
import type { Option } from "../../../api/types";
import { t } from "../../../i18n";
import type { Mark } from "../../board/Diagram";
import { byWorth, setupRank } from "../../board/pieceSet";
import { colourOf, inColour } from "../../board/pieces";
import { duckSign, formatField } from "../../board/position";
import { alwaysQueen } from "../../shell/preferences";
import { answering, narrow, promotingTo, targets } from "./choices";
import { explosionOf } from "./material";
import { originOf, pocketPiece } from "./origins";
import { reach } from "./reach";
import type { Table } from "./table";

const open = (table: Table) => narrow(table.options, table.selection.value);

/** A move can be queued during the other side's turn, unless it would depend on cards. */
export function mayPremove(table: Table): boolean {
  const { view } = table;
  const waiting = table.active !== table.seat || table.connection.pending.value !== undefined;
  const alone =
    view.opponent !== "here" && !view.cards && ["move", "duck"].includes(view.phase) && view.status === "playing";
  return table.seat !== undefined && waiting && alone && !table.lookingBack && !table.paused;
}

export const placingDuck = (table: Table) => table.options[0]?.kind === "duck";

/** Where the pieces stand that can capture, when one of them must. */
export function forcedCapturers(table: Table): string[] {
  const captures = table.view.rules.chess.must_capture ? open(table).filter((option) => option.captured) : [];
  return [...new Set(captures.flatMap(({ from }) => from ?? []))];
}

/** Whether the piece on a square, or in the player's pocket, can be picked up. */
export function canLift(table: Table, square: string): boolean {
  if (placingDuck(table)) return square === table.field.value.duck;
  const pieces = table.position.value.get(square);
  const own = pocketPiece(square) !== undefined || (pieces !== undefined && colourOf(pieces) === table.seat);
  if (!own || settingUp(table)) return false;
  if (answering(table.options)) return table.options.some(originOf);
  const { form } = table.selection.value;
  return mayPremove(table) || (table.options.length > 0 && (form === undefined || form === "move"));
}

export function lift(table: Table, square: string | undefined): void {
  const { card, slot, form } = table.selection.value;
  table.selection.value = { card, slot, form, square };
  table.premove.value = undefined;
}

/** The duck needs no lifting: it is the only thing that can move. */
export function targetsOfLifted(table: Table): Map<string, Option[]> {
  const square = placingDuck(table) ? duckSign : table.selection.value.square;
  return square ? targets(open(table), square) : new Map();
}

/** The squares that the lifted piece can be put on: now, or as a premove. */
export function destinations(table: Table): string[] {
  const { square } = table.selection.value;
  return square && mayPremove(table)
    ? reach(table.pieces, table.field.value, square, table.view.rules.chess)
    : [...targetsOfLifted(table).keys()];
}

/** Puts the lifted piece down on a square. */
export function drop(table: Table, to: string): void {
  const from = table.selection.value.square;
  const variants = targetsOfLifted(table).get(to);
  if (variants) {
    // Where the aim is to lose pieces, a queen is seldom the choice.
    const queens = alwaysQueen.value && table.view.rules.chess.goal !== "lose-all";
    table.choose(queens ? promotingTo(variants, table.pieces.letterOf("queen", "black")) : variants);
    return;
  }
  const queued = destinations(table).includes(to);
  lift(table, undefined);
  if (!from || from === to) return;
  const onBoard = table.position.value.has(from);
  if (queued) table.premove.value = { from, to };
  else table.say(onBoard ? t("table.from-not-legal", { from, to }) : t("variant.drop-illegal", { to }));
  if (onBoard && table.options.length > 0) table.adviser?.refused({ from, to, card: table.selection.value.card });
}

/** Whether a tap may mean either to select a piece or to move onto it. King and then rook is the usual way to castle. */
function isAmbiguous(table: Table, square: string): boolean {
  const moves = targetsOfLifted(table).get(square) ?? [];
  return canLift(table, square) && moves.some((move) => !move.castle);
}

export function tap(table: Table, square: string): void {
  const lifted = table.selection.value.square;
  table.tapped.value = square;
  const placing = open(table).filter((option) => !originOf(option) && option.to === square);
  if (table.lookingBack && !table.over) table.cursor.value = undefined;
  else if (settingUp(table)) toggleFile(table, square);
  else if (placing.length > 0) table.choose(placing);
  else if (isAmbiguous(table, square)) table.selection.value = { ...table.selection.value, onto: square };
  else if (destinations(table).includes(square)) drop(table, square);
  else if (square !== lifted && canLift(table, square)) lift(table, square);
  else drop(table, square);
}

/** Plays the queued move if it has become legal. It takes the strongest promotion, and any rank. */
export function playPremove(table: Table): void {
  const premove = table.premove.value;
  if (!premove || table.options.length === 0 || placingDuck(table)) return;
  table.premove.value = undefined;
  const variants = (targets(table.options, premove.from).get(premove.to) ?? []).filter((option) => !option.decline);
  if (variants.length === 0) table.say(t("table.your-queued-move"));
  const [strongest] = variants.flatMap(({ promotion }) => promotion ?? []).sort(byWorth(table.pieces));
  table.choose(promotingTo(variants, strongest));
}

export function boardMarks(table: Table): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  const { square, card } = table.selection.value;
  if (settingUp(table)) {
    for (const file of setupChoice(table).files) marks[file + pawnRank(table)] = "choice";
    return marks;
  }
  // With cards, which pieces can move is not plain to see.
  if (!square && table.view.cards) {
    for (const option of open(table)) {
      const where = originOf(option) ?? option.to;
      if (where && option.kind !== "duck" && (card || table.view.check || option.answers)) marks[where] = "choice";
    }
    const first = table.view.cards.choice?.first;
    if (first && table.options.length > 0) marks[first] = "selected";
  }
  const position = table.position.value;
  const [legal, early] = [targetsOfLifted(table), mayPremove(table)];
  if (legal.size === 0) for (const from of forcedCapturers(table)) marks[from] = "forced";
  // A drop could be queued nearly anywhere, so marks would say nothing.
  for (const to of early && pocketPiece(square) ? [] : destinations(table)) {
    marks[to] = early ? "reach" : position.has(to) || legal.get(to)?.[0]?.captured ? "capture" : "move";
  }
  if (square) marks[square] = "selected";
  for (const end of Object.values(table.premove.value ?? {})) marks[end] = "premove";
  return Object.fromEntries(Object.entries(marks).filter(([place]) => !pocketPiece(place)));
}

/** What the lifted piece would blow up: by the capture that is pointed at, or else by any. */
export function doomedSquares(table: Table): string[] {
  const moves = targetsOfLifted(table);
  const aimed = moves.get(table.aimed.value ?? "") ?? [...moves.values()].flat();
  const { board } = table.frame.value;
  return [...new Set(aimed.flatMap((option) => [...(explosionOf(option, board)?.lost.keys() ?? [])]))];
}

export function settingUp(table: Table): boolean {
  return isSetup(table.options[0]);
}

const pawnRank = (table: Table) => String(table.seat === "white" ? 2 : table.field.value.size.rows - 1);

/** The files whose pawns are picked for the rank, the action that names them, and how many there may be. */
export function setupChoice(table: Table) {
  const most = Math.max(0, ...table.options.map((option) => setupFiles(option).length));
  const offered = table.options.map(setupFiles).join("");
  const central = [..."decfbgah"].filter((file) => offered.includes(file));
  const files = table.setupFiles.value ?? central.slice(0, most).reverse().join("");
  const sorted = [...files].sort().join("");
  return { most, files, option: table.options.find((option) => setupFiles(option) === sorted) };
}

/** Picking one too many lets go of the one picked longest ago. */
function toggleFile(table: Table, square: string): void {
  if (square.charAt(1) !== pawnRank(table)) return;
  const file = square.charAt(0);
  const { files, most } = setupChoice(table);
  table.setupFiles.value = files.includes(file) ? files.replace(file, "") : (files + file).slice(-most);
}

/** The board to draw: the frame's, with the ranks that are being given at the setup. */
export function shownBoard(table: Table): string {
  const { board } = table.frame.value;
  const pending = table.connection.pending.value?.option;
  const sent = pending && isSetup(pending) ? setupFiles(pending) : "";
  const files = settingUp(table) ? setupChoice(table).files : sent;
  const rank = setupRank(table.pieces);
  if (!files || !rank || !table.seat) return board;
  const position = new Map(table.position.value);
  for (const file of files) position.set(file + pawnRank(table), inColour(rank.letter, table.seat));
  return formatField({ ...table.field.value, position });
}
