/** Changes to a piece or a rank that the rest of the rules must follow: the start position, promotions, cards and prey. */

import type { RuleSet } from "../../../api/rules";
import { t } from "../../../i18n";
import { list } from "../../../i18n/formats";
import { colourOf, inColour } from "../../../kit/board/pieces";
import { looksOf } from "../../../kit/editor/looks";
import { isFull, isOwnPosition, readStart, usualPosition, withPosition, writeStart } from "../../../kit/editor/start";
import { cardsPath, mapEffects, withValue } from "../../../kit/rulebook/draft";
import { declared, descendants, freeLetters, suggestLetter, withFields, withParent } from "./declared";

/** Rules after a change, and sentences on what it did to them. */
export interface Outcome {
  rules: RuleSet;
  said: string[];
}

/** Whether a rank's prey is a list of letters, rather than a word. */
export const isLetters = (prey: string) => prey === prey.toUpperCase();

/** Each key that lists pieces by their letters: what it is called, and what it falls back on when none is left. */
function letterLists(rules: RuleSet) {
  const looks = looksOf(rules);
  const promotions = ["queen", "rook", "bishop", "knight"].map((name) => looks.letterOf(name)).join("");
  const cards = Object.entries(rules.deck?.cards ?? {});
  const hunters = Object.entries(rules.ranks ?? {}).filter(([, { prey }]) => isLetters(prey));
  return [
    { path: "chess.promote_to", letters: rules.chess.promote_to, empty: promotions, label: t("invent.in-promotions") },
    ...cards.map(([card, { moves }]) => ({
      path: `${cardsPath}.${card}.moves`,
      letters: moves,
      empty: "",
      label: t("invent.in-card", { card }),
    })),
    ...hunters.map(([name, { prey }]) => ({
      path: `ranks.${name}.prey`,
      letters: prey,
      empty: "any",
      label: t("invent.in-prey", { rank: looks.named(name)?.title ?? name }),
    })),
  ];
}

/** Puts one letter for another in those keys, or with none takes it out. Says where. */
function replaceInLists(rules: RuleSet, old: string, letter: string): [RuleSet, string[]] {
  const lists = letterLists(rules).filter(({ letters }) => letters.includes(old));
  const next = lists.reduce(
    (set, { path, letters, empty }) => withValue(set, path, letters.replace(old, letter) || empty),
    rules,
  );
  const labels = lists.map(({ label }) => label);
  const followed = mapEffects(next, (effect, card) => {
    // Those of `as` are Betza's letters, and no pieces.
    const key = Object.keys(effect).find((key) => key !== "as" && /^[A-Z]+$/.test(String(effect[key])));
    const letters = key ? String(effect[key]) : "";
    if (!key || !letters.includes(old)) return effect;
    labels.push(t("invent.in-card", { card }));
    const left = letters.replace(old, letter);
    return left ? { ...effect, [key]: left } : undefined;
  });
  return [followed, [...new Set(labels)]];
}

export function withLetter(rules: RuleSet, usual: RuleSet, name: string, letter: string): Outcome {
  const old = declared(rules, usual, name)?.fields.letter;
  if (!old || old === letter) return { rules, said: [] };
  let [next, places] = replaceInLists(rules, old, letter);
  const [board = "", ...rest] = rules.chess.start.trim().split(" ");
  if (isOwnPosition(rules.chess.start) && board.toUpperCase().includes(old)) {
    const renamed = board.replaceAll(old, letter).replaceAll(old.toLowerCase(), letter.toLowerCase());
    next = withValue(next, "chess.start", [renamed, ...rest].join(" "));
    places = [t("invent.in-start"), ...places];
  }
  const said = places.length ? [t("invent.relettered", { old, letter, places: list(places) })] : [];
  return { rules: withFields(next, usual, name, { letter }), said };
}

/** Before a change of base, gives other letters to the pieces whose own the ranks of `next` have. */
export function makeRoomForRanks(rules: RuleSet, usual: RuleSet, next: RuleSet): Outcome {
  const ranks = looksOf(next).all.filter(({ from }) => from);
  const outcome: Outcome = { rules, said: [] };
  for (const { name, title, letter: old, from } of looksOf(rules).all) {
    const rank = !from && ranks.find(({ letter }) => letter === old);
    if (!rank) continue;
    const free = freeLetters(outcome.rules).filter((letter) => freeLetters(next).includes(letter));
    const letter = suggestLetter(name, free);
    if (!letter) break;
    outcome.rules = withLetter(outcome.rules, usual, name, letter).rules;
    outcome.said.push(t("invent.made-room", { title, letter, old, rank: rank.title }));
  }
  return outcome;
}

/** Takes a letter out of the start position. `heir` gives the piece, if any, that takes its place on a square. */
function replaceInStart(rules: RuleSet, letter: string, heir: (square: string, piece: string) => string): RuleSet {
  const looks = looksOf(rules);
  const start = readStart(rules.chess.start, looks);
  const position = new Map(start.position);
  for (const [square, stack] of start.position) {
    const left = stack.replace(new RegExp(letter, "gi"), (piece) => heir(square, piece));
    if (left) position.set(square, left);
    else position.delete(square);
  }
  const pockets = start.pockets?.replace(new RegExp(letter, "gi"), "");
  if (pockets === start.pockets && [...start.position].every(([square, stack]) => position.get(square) === stack))
    return rules;
  return withValue(rules, "chess.start", writeStart(withPosition({ ...start, pockets }, position, looks), looks));
}

/** A rank goes back to what it grew from: on the board, and as the parent of other ranks. */
function withoutRank(rules: RuleSet, usual: RuleSet, name: string): Outcome {
  const looks = looksOf(rules);
  const { letter = "", title = name, from = "" } = looks.named(name) ?? {};
  const parent = looks.named(from)?.title ?? from;
  const said = [t("invent.removed", { title })];
  let next = replaceInStart(rules, letter, (_, piece) => looks.letterOf(from, colourOf(piece)));
  if (next !== rules) said.push(t("invent.start-demoted", { parent }));
  for (const child of looks.all.filter((type) => type.from === name)) {
    next = withParent(next, usual, child.name, from);
    said.push(t("invent.regrown", { rank: child.title, parent }));
  }
  return { rules: withValue(next, `ranks.${name}`, undefined), said };
}

/** A piece takes its added ranks with it, and its squares in the start position go back to their usual pieces. */
function withoutPiece(rules: RuleSet, usual: RuleSet, name: string): Outcome {
  const looks = looksOf(rules);
  const { letter = "", title = name } = looks.named(name) ?? {};
  const said = [t("invent.removed", { title })];
  let next = rules;
  for (const rank of descendants(rules, name)) {
    const from = declared(rules, usual, rank)?.standard?.from;
    if (!from) continue;
    next = withParent(next, usual, rank, from);
    said.push(
      t("invent.regrown", { rank: looks.named(rank)?.title ?? rank, parent: looks.named(from)?.title ?? from }),
    );
  }
  const ranks = descendants(next, name);
  for (const rank of ranks) next = withoutRank(next, usual, rank).rules;
  const titles = ranks.map((rank) => looks.named(rank)?.title ?? rank);
  if (ranks.length) said.push(t("invent.ranks-removed", { count: ranks.length, ranks: list(titles) }));

  const home = isFull(readStart(rules.chess.start, looks).size) ? usualPosition(looks) : new Map<string, string>();
  const cleared = replaceInStart(next, letter, (square, piece) => {
    const usualPiece = home.get(square) ?? "";
    return usualPiece === inColour(usualPiece, colourOf(piece)) && looks.kindOf(usualPiece) !== "king"
      ? usualPiece
      : "";
  });
  const [unlisted, lists] = replaceInLists(cleared, letter, "");
  const places = cleared === next ? lists : [t("invent.in-start"), ...lists];
  if (places.length) said.push(t("invent.taken-out", { places: list(places) }));
  return { rules: withValue(unlisted, `pieces.${name}`, undefined), said };
}

/** Removes a piece or a rank that was added. */
export function without(rules: RuleSet, usual: RuleSet, name: string): Outcome {
  return (declared(rules, usual, name)?.isRank ? withoutRank : withoutPiece)(rules, usual, name);
}

/** Makes a standard piece or rank as it was, but for a letter that another has taken and a parent that now grows from it. */
export function withReset(rules: RuleSet, usual: RuleSet, name: string): Outcome {
  const { letter = "", from, ...rest } = declared(rules, usual, name)?.standard ?? {};
  const said = [t("invent.was-reset", { name })];
  let next = withFields(rules, usual, name, { ...rest, drawn: undefined });
  if (from && descendants(next, name).includes(from)) said.push(t("invent.parent-kept"));
  else if (from) next = withParent(next, usual, name, from);
  if (!freeLetters(next, name).includes(letter))
    return { rules: next, said: [...said, t("invent.letter-kept", { letter })] };
  const lettered = withLetter(next, usual, name, letter);
  return { rules: lettered.rules, said: [...said, ...lettered.said] };
}
