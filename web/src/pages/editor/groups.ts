/** How the form sorts its rules, and finds them. */

import type { Preset, RuleKey, RuleSet } from "../../api/rules";
import { language, t } from "../../i18n";
import { isCardKey } from "../../kit/rulebook/draft";

const order = [
  "game",
  "deck",
  "advanced",
  "winning",
  "board",
  "captures",
  "turns",
  "pawns",
  "castling",
  "draws",
  "customs",
];

/** A key's own group, or else its table. */
function groupOf({ path, group }: RuleKey): string {
  if (path.includes(".")) return group ?? path.slice(0, path.indexOf("."));
  return path === "notes" ? "customs" : "game";
}

/** The rules of the form that a game uses. The name, the pieces and the cards are edited elsewhere. */
export function groupsOf(keys: readonly RuleKey[], rules: RuleSet) {
  const used = keys.filter((rule) => rule.path !== "name" && !isCardKey(rule));
  // The other ways to win depend on the goal, so it comes first.
  used.sort((a, b) => Number(b.path === "chess.goal") - Number(a.path === "chess.goal"));
  return order
    .filter((group) => (group === "deck" || group === "advanced" ? rules[group] : true))
    .map((group) => ({
      group,
      title: t("editor.group", { group }),
      rules: used.filter((rule) => groupOf(rule) === group),
    }));
}

/** Whether each word of a search starts a word of a rule, of its group's title, or of a preset that changes it. */
export function matches(search: string, rule: RuleKey, title: string, presets: readonly Preset[]): boolean {
  const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const changers = presets.filter(({ changes }) => changes.some(({ key }) => key === rule.path));
  const texts = [
    rule.label,
    rule.help,
    rule.path,
    title,
    ...(rule.choices ?? []).map(({ label }) => label),
    ...changers.map(({ name }) => name),
  ];
  const words = wordsOf(texts.join(" "));
  // Other languages join words, or put their articles in front, so there a match may start anywhere.
  return wordsOf(search).every((typed) =>
    words.some((word) => (language === "en" ? word.startsWith(typed.replace(/(?<=...)s$/, "")) : word.includes(typed))),
  );
}
