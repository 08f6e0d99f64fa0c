import { ArrowLeft, Download, Presentation, QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { fromLink } from "../../api/seats";
import { readTournament, readTournamentWall, type Tournament, tournamentFile } from "../../api/tournaments";
import { type Polled, usePoll } from "../../api/usePoll";
import { t } from "../../i18n";
import { changesTo } from "../../kit/club/changes";
import { LiveGames } from "../../kit/club/LiveGames";
import { Columns, OfflineNote } from "../../kit/club/Section";
import { isLeisurely, useLead } from "../../kit/club/useLead";
import { formatName } from "../../kit/club/words";
import { rulebookPath } from "../../kit/rulebook/links";
import { clubAddress, tournamentAddress, useAwaited } from "../../kit/shell/occasion";
import { Page } from "../../kit/shell/Page";
import { ShareLink } from "../../kit/shell/ShareLink";
import { rulesClockText, storedTitle } from "../../kit/words/names";
import { useAwake } from "../../ui/awake";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useChange } from "../../ui/useChange";
import { Desk } from "./Desk";
import { Pairings } from "./Pairings";
import { Stage, useRulesOf } from "./Stage";
import { Standings } from "./Standings";
import { Unopened } from "./Unopened";
import { YourPlace } from "./YourPlace";
import css from "./TournamentPage.module.css";

/** How many standings and pairings are asked for until someone wants them all, and how many there can be. */
const [atFirst, most] = [60, 1000];

/** Which of the lists are in sight. Round 0 is the latest, whichever that is. */
interface Shown {
  round: number;
  top: number;
}

function Heading({ tournament, received }: { tournament: Tournament; received: number }) {
  const { id, name, club, format, rounds, minutes = 0, status } = tournament;
  const sheet = useRulesOf(tournament);
  const [sharing, setSharing] = useState(false);
  const facts = [
    formatName(format),
    format === "arena" && t("tournaments.minute-count", { minutes }),
    status === "open" && rounds && t("tournaments.round-count", { rounds }),
    sheet && rulesClockText(sheet.rules),
  ];
  return (
    <header class={css.head}>
      <div>
        {club && (
          <a class="text-button" href={clubAddress(club.id)}>
            <ArrowLeft size={16} aria-hidden="true" /> <bdi>{club.name}</bdi>
          </a>
        )}
        <h1>{storedTitle(name ?? "")}</h1>
        <p class={css.stage}>
          <Stage tournament={tournament} received={received} />
        </p>
        <p class="muted">
          {facts.filter(Boolean).join(" · ")}
          {sheet && [
            " · ",
            <a key="rules" href={rulebookPath(sheet.code)}>
              {t("tournaments.rules-of", { title: sheet.title })}
            </a>,
          ]}
        </p>
      </div>
      {(tournament.organiser || !club) && (
        <div class="row">
          <Button icon={QrCode} onClick={() => setSharing(true)}>
            {t("tournaments.share")}
          </Button>
          <LinkButton icon={Presentation} href={`${tournamentAddress(id)}/projector`} target="_blank">
            {t("tournaments.projector")}
          </LinkButton>
        </div>
      )}
      {sharing && (
        <Dialog title={t("tournaments.share-title")} onClose={() => setSharing(false)}>
          <p>{t("tournaments.share-text", { club: String(!!club) })}</p>
          <ShareLink label={t("tournaments.link")} path={tournamentAddress(id)} />
        </Dialog>
      )}
    </header>
  );
}

interface HallProps extends Omit<Polled<Tournament>, "value"> {
  tournament: Tournament;
  shown: Shown;
  onShow: (shown: Shown) => void;
}

function Hall({ tournament, received, offline, reload, shown, onShow }: HallProps) {
  const part = { tournament, ...changesTo(reload) };
  const { id, you, game, status, round, awaited } = tournament;
  const leisurely = isLeisurely(tournament);
  const waiting = !!you && status !== "finished";
  const [gameAtFirst] = useState(game?.id);
  const showAll = shown.top < most ? () => onShow({ ...shown, top: most }) : undefined;

  useLead(leisurely && game?.id === gameAtFirst ? undefined : game?.id);
  useAwaited(waiting ? id : undefined, "busy");
  // A tablet that has gone to sleep would miss its game.
  useAwake(waiting && !you.withdrawn && !leisurely);
  useChange(round, () => onShow({ ...shown, round: 0 }));

  const files = round > 0 && (
    <div class="row">
      <LinkButton icon={Download} href={tournamentFile(id, "standings.csv")} download="">
        {t("tournaments.download-standings")}
      </LinkButton>
      <LinkButton icon={Download} href={tournamentFile(id, "games.pgn")} download="">
        {t("tournaments.download-games")}
      </LinkButton>
    </div>
  );
  const standings = <Standings {...part} onMore={showAll} />;
  const pairings = (
    <Pairings
      {...part}
      round={shown.round || round}
      onRound={(picked) => onShow({ ...shown, round: picked === round ? 0 : picked })}
      onMore={tournament.pairings.length >= shown.top ? showAll : undefined}
    />
  );
  return (
    <Page title={storedTitle(tournament.name ?? "")} class="stack">
      <Heading tournament={tournament} received={received} />
      {offline && <OfflineNote />}
      {tournament.organiser && <Desk {...part} />}
      <YourPlace {...part} />
      {round === 0 ? (
        standings
      ) : status === "finished" ? (
        <Columns side={pairings}>{standings}</Columns>
      ) : (
        <Columns side={standings}>{pairings}</Columns>
      )}
      {awaited > 0 && <LiveGames id={id} read={readTournamentWall} />}
      {files}
    </Page>
  );
}

function Followed({ id }: { id: string }) {
  const [shown, setShown] = useState<Shown>({ round: 0, top: atFirst });
  const [slow, setSlow] = useState(false);
  const { value, ...polled } = usePoll(id, slow ? 10_000 : 1000, (signal) => readTournament(id, shown, signal));
  useChange(shown, polled.reload);
  useChange(value?.status, () => setSlow(value?.status === "finished"));
  if (!value) return <Unopened load={polled} />;
  return <Hall tournament={value} {...polled} shown={shown} onShow={setShown} />;
}

/** A tournament, for its players, its organiser and anyone who looks on. */
export default function TournamentPage() {
  const id = fromLink(useRoute().params.id) ?? "";
  return <Followed key={id} id={id} />;
}
