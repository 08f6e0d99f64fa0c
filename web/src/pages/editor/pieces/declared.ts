/** The pieces and ranks of a draft. A rule set holds only those that it changes or adds; `usual` holds the standard ones. */

import type { Ray, RulePiece, RuleRank, RuleSet } from "../../../api/rules";
import { language, t } from "../../../i18n";
import { type PieceLook, standardPieces } from "../../../kit/board/pieceSet";
import { looksOf } from "../../../kit/editor/looks";
import { own, same, withValue } from "../../../kit/rulebook/draft";
import { capital } from "../../../ui/text";

/** The keys of a piece or a rank, and any tapped moves that are not yet written (see `writeDrawn`). */
export type Fields = Partial<RulePiece & RuleRank> & { drawn?: readonly Ray[] };

export interface Declared {
  name: string;
  /** Of its table, such as "pieces.rook". */
  path: string;
  isRank: boolean;
  fields: Fields & Pick<RulePiece, "letter" | "title" | "picture">;
  /** What it is with no house rules. An added one has nothing. */
  standard: Fields | undefined;
}

export function declared(rules: RuleSet, usual: RuleSet, name: string): Declared | undefined {
  for (const table of ["pieces", "ranks"] as const) {
    const standard = own<RulePiece | RuleRank>(usual[table], name);
    const fields = own<RulePiece | RuleRank>(rules[table], name) ?? standard;
    if (fields) return { name, path: `${table}.${name}`, isRank: table === "ranks", fields, standard };
  }
  return undefined;
}

export const isChanged = ({ fields, standard }: Declared) => !same(fields, standard);

const isAdded = ({ name }: PieceLook) => !standardPieces.named(name);

export const addedFirst = (types: readonly PieceLook[]) =>
  types.toSorted((a, b) => Number(isAdded(b)) - Number(isAdded(a)));

export const addedCount = (rules: RuleSet) => looksOf(rules).all.filter(isAdded).length;

/** Sets some keys of a piece or a rank. Its letter, its name and its `from` have functions of their own. */
export function withFields(rules: RuleSet, usual: RuleSet, name: string, change: Fields): RuleSet {
  const old = declared(rules, usual, name);
  if (!old) return rules;
  const fields = Object.fromEntries(
    Object.entries({ ...old.fields, ...change }).filter(([, value]) => value !== undefined),
  );
  return withValue(rules, old.path, same(fields, old.standard) ? undefined : fields);
}

/** The names of the ranks that grow from a piece or a rank, at any remove. */
export function descendants(rules: RuleSet, name: string): string[] {
  const looks = looksOf(rules);
  const grows = (letter: string) => looks.line(letter).some((type) => type.name === name);
  return looks.all.filter((type) => type.name !== name && grows(type.letter)).map((type) => type.name);
}

export const maySwap = (kind: string | undefined) => kind !== "pawn" && kind !== "king";

/** Moves a rank, with those that grow from it, to another place in the tree. Those that may no longer swap lose that. */
export function withParent(rules: RuleSet, usual: RuleSet, name: string, from: string): RuleSet {
  const moved = withFields(rules, usual, name, { from });
  if (maySwap(looksOf(moved).named(name)?.kind)) return moved;
  const line = [name, ...descendants(moved, name)];
  return line.reduce((next, rank) => withFields(next, usual, rank, { swap: false }), moved);
}

const alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** The letters that nothing has, but for the one named. */
export function freeLetters(rules: RuleSet, name?: string): string[] {
  const others = looksOf(rules).all.filter((type) => type.name !== name);
  return alphabet.filter((letter) => !others.some((type) => type.letter === letter));
}

/** The first of a word's letters that is free, or else the last of the alphabet's. */
export function suggestLetter(word: string, free: readonly string[]): string {
  return [...word.normalize("NFD").toUpperCase()].find((letter) => free.includes(letter)) ?? free.at(-1) ?? "";
}

/** The standard ranks' names are kept for them in any game, since its base may change. */
export const isFreeName = (rules: RuleSet, name: string) => !looksOf(rules).named(name) && !standardPieces.named(name);

const longestName = 20;

/** A title is left out where the name says the same. German needs it, for the capital of its nouns. */
const keptTitle = (title: string, name: string) =>
  language === "de" ? capital(title) : title.toLowerCase() === name ? "" : title;

/** The name in a rule file for a title: its letters, in lower case. */
export function nameFor(title: string): string {
  const letters = title
    .toLowerCase()
    .normalize()
    .replace(/^\P{L}+|[^\p{L}\p{M}]/gu, "");
  return [...letters].slice(0, longestName).join("");
}

/** Calls a piece or a rank by what was typed. An added one takes that as its name too, if it is free. */
export function withTitle(rules: RuleSet, usual: RuleSet, old: string, typed: string): [RuleSet, string] {
  const [entry, wanted] = [declared(rules, usual, old), nameFor(typed)];
  const name = !entry?.standard && wanted && isFreeName(rules, wanted) ? wanted : old;
  const title = keptTitle(typed.trim(), name);
  if (!entry || name === old) return [withFields(rules, usual, old, { title }), old];
  const table = entry.isRank ? "ranks" : "pieces";
  let next = withValue(withValue(rules, entry.path, undefined), `${table}.${name}`, { ...entry.fields, title });
  for (const [rank, { from }] of Object.entries(next.ranks ?? {}))
    if (from === old) next = withValue(next, `ranks.${rank}.from`, name);
  return [next, name];
}

/** The first free one of some names, or else the first with letters after it. */
function freshName(rules: RuleSet, names: readonly string[]): string {
  const spare = alphabet.map((letter) => `${names[0]}${letter.toLowerCase()}`);
  return [...names, ...spare].find((name) => isFreeName(rules, name)) ?? "";
}

/** A piece to start from. */
export type Model = Omit<RulePiece, "title"> & { name: string };

/** The title of a piece of the gallery. */
export const modelTitle = (name: string) => t("invent.gallery-title", { name });

const pieceNames = t("invent.fresh-piece-names").split(" ");
const rankNames = t("invent.fresh-rank-names").split(" ");

/** Adds a piece like a model, or else one that has yet to be given moves. Returns its name too. */
export function withNewPiece(rules: RuleSet, model?: Model): [RuleSet, string] {
  const name = freshName(rules, model ? [model.name, ...pieceNames] : pieceNames);
  const letter = suggestLetter((model?.letter ?? "") + name, freeLetters(rules));
  const title = keptTitle(name === model?.name ? modelTitle(name) : name, name);
  const piece: RulePiece = { letter, moves: model?.moves ?? "", title, picture: model?.picture ?? "soldier" };
  return [withValue(rules, `pieces.${name}`, piece), name];
}

/** Adds a rank that is earned by any capture, which nearly every piece can make. Returns its name too. */
export function withNewRank(rules: RuleSet, from: string): [RuleSet, string] {
  const name = freshName(rules, rankNames);
  const letter = suggestLetter(name, freeLetters(rules));
  const deed = { earned: "capture", row: 6, prey: "any" };
  const rank: RuleRank = { letter, from, adds: "", swap: false, ...deed, title: "", picture: "" };
  return [withValue(rules, `ranks.${name}`, rank), name];
}
