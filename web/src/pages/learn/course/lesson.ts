/** What a lesson is made of. It holds no rules: the server plays every action, and refuses an illegal one. */

import type { Option } from "../../../api/types";
import { formatBoard } from "../../../kit/board/position";

/** A rule set, and the actions that lead to the position. */
export interface Scene {
  rules: string | Record<string, unknown>;
  actions?: string[];
}

/** One thing to do. It has one of `play`, `attempt` and `tap`. */
export interface Step {
  /** A new board. Without one the game goes on. */
  scene?: Scene;
  say: string;
  /** The task, in a few words. */
  task: string;
  /** An action that does the task. */
  play?: string;
  /** Which other actions do it too. */
  or?: (option: Option) => boolean;
  /** The shuffles and Black's actions that follow. */
  reply?: string[];
  /** An illegal move to try, such as "e1g1". The coach then says why it is refused. */
  attempt?: string;
  /** Squares to find, all of them. */
  tap?: string[];
  /** While the board is being set up: the kinds of piece that are on it already. */
  placed?: string;
  star?: string;
  /** Said once the task is done. Without it the next step follows at once. */
  done?: string;
}

export interface Lesson {
  id: string;
  title: string;
  summary: string;
  /** The FEN letters of the pieces on its tile. */
  emblem: string;
  steps: Step[];
}

/** A FEN from a list of pieces such as "Ke1 Ra1 ke8", where capitals are White's. */
export function fen(pieces: string, rest = "w - - 0 1"): string {
  return `${formatBoard(new Map(pieces.split(" ").map((piece) => [piece.slice(-2), piece.slice(0, -2)])))} ${rest}`;
}

export const gives = (mark: "+" | "#") => (option: Option) => option.san?.endsWith(mark) === true;
export const earns = (rank: string) => (option: Option) => option.earned?.some((each) => each.rank === rank) === true;
export const moves = (from: string) => (option: Option) => option.from === from;
export const castles = (option: Option) => option.castle !== undefined;
