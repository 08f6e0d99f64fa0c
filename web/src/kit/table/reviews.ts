/** The ways into a review, and into the analysis board. */

import type { AnnotatedMove, RuleSet, Schemas } from "../../api/types";
import { t } from "../../i18n";
import type { Colour } from "../board/position";
import type { Names } from "./state/local";

export interface Subject {
  rules: RuleSet | string;
  actions: string[];
  names?: Names;
  bottom?: Colour;
}

export interface Finished extends Subject {
  /** "1-0", "0-1", "1/2-1/2" or "*". */
  result: string;
  /** How it ended, or anything else to say at its last move. */
  ending?: string | undefined;
  /** An annotator's comments and variations. */
  moves?: AnnotatedMove[] | undefined;
  comment?: string | undefined;
  /** What its file says of it, to be written back. */
  file?: Pick<Schemas["PGNToWrite"], "rules" | "tags" | "result">;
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
  if (!game) throw new Error(t("table.imported-or-sample"));
  return game;
}

/** The part of an address after "#": a line of play, how many steps are on the board unless that is all, and the nearest side. */
export function fragment(actions: readonly string[], place?: number, bottom?: Colour): string {
  const parts = new URLSearchParams();
  if (bottom) parts.set("side", bottom);
  if (actions.length > 0) parts.set("line", actions.join("."));
  if (place !== undefined) parts.set("at", String(place));
  return parts.size > 0 ? `#${parts}` : "";
}

export function readFragment(): { actions: string[]; place: number; bottom?: Colour } {
  const parts = new URLSearchParams(location.hash.slice(1));
  return {
    actions: parts.get("line")?.split(".") ?? [],
    place: Number(parts.get("at") || Number.NaN),
    bottom: (["white", "black"] as const).find((side) => side === parts.get("side")),
  };
}

export const analysisPath = (code: string, actions: readonly string[] = [], place?: number, bottom?: Colour) =>
  `/analysis?rules=${code}${fragment(actions, place, bottom === "black" ? bottom : undefined)}`;
