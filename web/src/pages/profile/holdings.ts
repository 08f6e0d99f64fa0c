import { t } from "../../i18n";
import { list } from "../../i18n/formats";
import type { Profile } from "../../kit/profile/api";

/** What a profile has, in words: "3 games and 1 rule set". It is empty for one that has nothing. */
export function holdingsText({ holdings, clubs, tournaments, items }: Profile): string {
  const count = (name: string) => Object.keys(items[name] ?? {}).length;
  const [lessons, puzzles] = [count("progress.lessons"), count("progress.puzzles")];
  const parts = [
    holdings.games && t("profile.games", { count: holdings.games }),
    holdings.rule_sets && t("profile.rule-sets", { count: holdings.rule_sets }),
    holdings.reports && t("profile.reports", { count: holdings.reports }),
    clubs.length && t("profile.clubs", { count: clubs.length }),
    tournaments.length && t("profile.tournaments", { count: tournaments.length }),
    lessons && t("profile.lessons", { count: lessons }),
    puzzles && t("profile.puzzles", { count: puzzles }),
  ];
  return list(parts.filter((part) => typeof part === "string"));
}
