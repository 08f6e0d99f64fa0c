import { Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import type { TournamentListing } from "../../api/tournaments";
import { t } from "../../i18n";
import { ago } from "../../i18n/formats";
import { Row, Rows } from "../../kit/club/Section";
import { formatName } from "../../kit/club/words";
import { tournamentAddress } from "../../kit/shell/occasion";
import { storedTitle } from "../../kit/words/names";
import { Button } from "../../ui/Button";

const finishedAtFirst = 3;

/** Those that go on come first, in an order that a result doesn't change. */
export function TournamentList({ tournaments, empty }: { tournaments: TournamentListing[]; empty?: string }) {
  const [all, setAll] = useState(false);
  const live = tournaments.filter(({ status }) => status !== "finished").sort((a, b) => a.name.localeCompare(b.name));
  const finished = tournaments.filter(({ status }) => status === "finished");
  const shown = [...live, ...(all ? finished : finished.slice(0, finishedAtFirst))];
  const more = tournaments.length - shown.length;
  return (
    <>
      <Rows empty={empty}>
        {shown.map(({ id, name, format, status, players, updated }) => (
          <Row
            key={id}
            href={tournamentAddress(id)}
            mark={<Trophy size={20} aria-hidden="true" />}
            urgent={status !== "finished"}
            title={storedTitle(name)}
            detail={[
              t("tournaments.status", { status }),
              formatName(format),
              t("tournaments.player-count", { players }),
              ...(status === "finished" ? [ago(updated)] : []),
            ].join(" · ")}
          />
        ))}
      </Rows>
      {more > 0 && <Button onClick={() => setAll(true)}>{t("clubs.show-more", { more })}</Button>}
    </>
  );
}
