/** The ways into a review, and into the analysis board. */

import type { AnnotatedMove } from "./api";
import type { Subject } from "./study";

export interface Finished extends Subject {
  /** "1-0", "0-1", "1/2-1/2" or "*". */
  result: string;
  /** How it ended, or anything else to say at its last move. */
  ending?: string | undefined;
  /** An annotator's comments and variations. */
  moves?: AnnotatedMove[] | undefined;
  comment?: string | undefined;
}

/** Takes a game's id, or the name of one that this tab holds. */
export const reviewPath = (id: string) => `/review/${id}`;

const key = (name: string) => `houserook.review.${name}`;
const inMemory = new Map<string, Finished>();

/** Keeps a game that the server doesn't have for as long as this tab is open, and returns its review's address. */
export function holdGame(game: Finished): string {
  const name = `held-${Date.now().toString(36)}`;
  inMemory.set(name, game);
  try {
    sessionStorage.setItem(key(name), JSON.stringify(game));
  } catch {
    // It then lasts until the page is reloaded.
  }
  return reviewPath(name);
}

/** Undefined if the name is a game's id. */
export function heldGame(name: string): Finished | undefined {
  if (!name.startsWith("held-")) return undefined;
  const game: Finished | null = inMemory.get(name) ?? JSON.parse(sessionStorage.getItem(key(name)) ?? "null");
  if (!game) throw new Error("an imported or sample game stays in the tab that opened it: open it again here");
  return game;
}

/** The address holds the line that is on the board, so that a reload or a link brings it back. */
export function analysisPath(code: string, actions: readonly string[] = []): string {
  const line = new URLSearchParams({ line: actions.join(".") });
  return `/analysis?rules=${code}${actions.length > 0 ? `#${line}` : ""}`;
}
