/** The server's routes for house rules. */

import { ApiError, about, api, reply } from "./http";
import { hasOwnPieces } from "./ownPieces";
import type { Schemas } from "./types";

export type RuleSet = Schemas["RuleSet"];
export type RuleCard = Schemas["Card"];
export type RulePiece = Schemas["Piece"];
export type RuleRank = Schemas["Rank"];
export type Ray = Schemas["Ray"];
export type RuleKey = Schemas["RuleKey"];
export type RuleProblem = Schemas["RuleProblem"];
export type RuleSheet = Schemas["RuleSheet"];
export type RuleBook = Schemas["RuleBook"];
export type RuleLinks = Schemas["RuleLinks"];
export type BookEntry = Schemas["BookEntry"];
export type BookDiagram = Schemas["BookDiagram"];
export type Declarations = Schemas["Declarations"];
export type EffectKey = Schemas["EffectKey"];
export type EffectDeclarations = Schemas["EffectDeclarations"];
export type Preset = Schemas["Preset"];
export type SavedSet = Schemas["SavedRuleSet"];
export type Verdict = Schemas["Verdict"];

export const loadDeclarations = (signal?: AbortSignal) => reply(api.GET("/api/v1/rules/keys", { signal }));

export async function loadPresets(signal?: AbortSignal): Promise<Preset[]> {
  return (await reply(api.GET("/api/v1/rules/presets", { signal }))).presets;
}

/** The rules behind a share code or a preset's name, with their rulebook. */
export const loadBook = (code: string, signal?: AbortSignal) =>
  reply(api.GET("/api/v1/rules/books/{code}", { params: { path: { code } }, signal }));

/** Checks a rule set, or a text: TOML, JSON, a link or a preset's name. */
export const checkRules = (rules: RuleSet | string, signal?: AbortSignal) =>
  reply(api.POST("/api/v1/rules/check", { body: { rules }, signal }));

type Moves = { text: string } | { rays: Ray[] };

/** A piece's moves both as Betza's notation and as rays, given either. */
export const convertMoves = (body: Moves, signal?: AbortSignal) =>
  reply(api.POST("/api/v1/rules/moves", { body, signal }));

/** Enough of a file for the server to see that it is over its limit of 128 KiB, and say so. */
const enoughBytes = 132_000;

/** Sends a file's own bytes, since it may be in any encoding. */
export async function checkFile(file: File): Promise<Verdict> {
  const bytes = new Uint8Array(await file.slice(0, enoughBytes).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return reply(api.POST("/api/v1/rules/check", { body: { file: base64 } }));
}

/** The full link to a rule set, and the one for its QR code, which is short where the full one wouldn't scan. */
export const loadLinks = (rules: RuleSet | string) => reply(api.POST("/api/v1/rules/links", { body: { rules } }));

/** The address of a picture of any text as a QR code. */
export const qrImage = (text: string, format: "svg" | "png" = "svg") =>
  `/api/v1/qr.${format}?text=${encodeURIComponent(text)}`;

export async function loadSavedSets(signal?: AbortSignal): Promise<SavedSet[]> {
  return (await reply(api.GET("/api/v1/rules/saved", { signal }))).rule_sets;
}

export const loadSavedSet = (id: string, signal?: AbortSignal) =>
  reply(api.GET("/api/v1/rules/saved/{id}", { ...about(id), signal }));

/** One version of a saved rule set. */
export type SavedVersion = Pick<SavedSet, "id" | "updated">;

/** Saves rules in place of a version, or fails with 409 if there is a newer. With none, or one that has since been deleted, they are a new rule set. */
export async function saveRules(rules: RuleSet, over?: SavedVersion): Promise<SavedSet> {
  try {
    const body = { rules, updated: over?.updated };
    if (over) return await reply(api.PUT("/api/v1/rules/saved/{id}", { ...about(over.id), body }));
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
  return reply(api.POST("/api/v1/rules/saved", { body: { rules } }));
}

/** Changes the name alone, whatever the rules have become. */
export const renameSavedSet = (id: string, name: string) =>
  reply(api.PUT("/api/v1/rules/saved/{id}/name", { ...about(id), body: { name } }));

export const deleteSavedSet = (id: string) => reply(api.DELETE("/api/v1/rules/saved/{id}", about(id)));

/** What the server says of a rule set's own pieces and cards with effects. One with neither takes no request. */
export async function loadGuides(rules: RuleSet): Promise<Partial<Pick<RuleSheet, "pieces" | "faces">>> {
  const worded = (card: RuleCard) => card.blocks || card.effects || card.on_gain || card.on_loss;
  if (!hasOwnPieces(rules) && !Object.values(rules.deck?.cards ?? {}).some(worded)) return {};
  const { pieces, faces } = await describeRules(rules);
  return { pieces, faces };
}

/** A rule set, a preset or a share code, resolved and put into words. What is wrong with it is thrown. */
export async function describeRules(rules: RuleSet | string): Promise<RuleSheet> {
  const { sheet, problems } = await checkRules(rules);
  if (!sheet) throw new Error(problems.map((problem) => problem.message).join("; "));
  return sheet;
}
