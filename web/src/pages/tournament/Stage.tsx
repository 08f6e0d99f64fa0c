import { describeRules } from "../../api/rules";
import type { Tournament } from "../../api/tournaments";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { stageText } from "../../kit/club/words";
import { formatTime } from "../../kit/words/names";
import { useNow } from "../../ui/useNow";

export const useRulesOf = ({ rules }: Tournament) => useLoad(rules, () => describeRules(rules)).value;

/** How far a tournament has come, and what it waits for: "Round 2 of 5 · 3 games to finish". */
export function Stage({ tournament, received }: { tournament: Tournament; received: number }) {
  const { left_ms: left, paused, awaited, format } = tournament;
  const now = useNow(!!left && !paused, 250);
  const time = formatTime((left ?? 0) - (paused ? 0 : now - received)).replace(/\.\d$/, "");
  const wait = left
    ? t("tournaments.time-left", { format, time })
    : awaited > 0 && t("tournaments.awaited", { games: awaited });
  return (
    <>
      <b>{stageText(tournament)}</b>
      {wait && ` · ${wait}`}
    </>
  );
}
