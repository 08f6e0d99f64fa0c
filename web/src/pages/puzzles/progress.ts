/** The puzzles, and which of them this browser has solved. */

import { api, reply } from "../../api/http";
import type { Schemas } from "../../api/types";
import { t } from "../../i18n";
import { stored } from "../../ui/stored";
import { capital } from "../../ui/text";

export type Puzzle = Schemas["Puzzle"];

export const puzzleGames = ["chess", "advanced", "deck"] as const;
export type PuzzleGame = (typeof puzzleGames)[number];

/** "alone" is at the first try, with no hint. */
type Solved = "alone" | "helped";

const solved = stored<Record<string, Solved>>("puzzles", {});
/** For each puzzle that has had a hint or a wrong try since it was last solved: the hints taken for each action. */
const help = stored<Record<string, Record<number, number>>>("puzzle-hints", {});
const sets = new Map<PuzzleGame, Puzzle[]>();

export async function loadPuzzles(game: PuzzleGame): Promise<Puzzle[]> {
  const puzzles =
    sets.get(game) ?? (await reply(api.GET("/api/v1/puzzles/{game}", { params: { path: { game } } }))).puzzles;
  sets.set(game, puzzles);
  return puzzles;
}

/** Numbers count from 1. With none, the address opens the first that is unsolved. */
export const puzzlePath = (game: PuzzleGame, number?: number) => `/puzzles/${game}${number ? `/${number}` : ""}`;

export const howSolved = (puzzle: Puzzle): Solved | undefined => solved.value[puzzle.id];

/** For one action of the solution: 1 shows the piece, and 2 the move. */
export const hintsTaken = (puzzle: Puzzle, action: number) => help.value[puzzle.id]?.[action] ?? 0;

export function markHelped(puzzle: Puzzle, action: number, hints = hintsTaken(puzzle, action)): void {
  help.value = { ...help.value, [puzzle.id]: { ...help.value[puzzle.id], [action]: hints } };
}

/** Keeps a puzzle's best outcome, and lets the next try start afresh. */
export function markSolved(puzzle: Puzzle): void {
  const { [puzzle.id]: helped, ...others } = help.value;
  if (howSolved(puzzle) !== "alone") solved.value = { ...solved.value, [puzzle.id]: helped ? "helped" : "alone" };
  help.value = others;
}

/** The number of the first unsolved puzzle after one, going round; if there is none, simply the next. */
export function nextNumber(puzzles: readonly Puzzle[], after = 0): number {
  const order = puzzles.map((_, place) => (after + place) % puzzles.length);
  return (order.find((place) => !howSolved(puzzles[place] as Puzzle) && place + 1 !== after) ?? order[0] ?? 0) + 1;
}

export const task = (game: PuzzleGame, length: number) => capital(aimOf(game, length));

/** A puzzle's task, in the middle of a sentence. */
export function aimOf(game: PuzzleGame, length: number): string {
  return game === "deck" ? t("puzzles.mate-with", { length }) : t("puzzles.mate-in", { length });
}

export const solverOf = (puzzle: Puzzle) => (puzzle.fen.split(" ")[1] === "b" ? "black" : "white");
