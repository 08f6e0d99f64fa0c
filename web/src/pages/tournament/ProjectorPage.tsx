import { Maximize } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRoute } from "preact-iso/router";
import { readServer } from "../../api/games";
import { fromLink } from "../../api/seats";
import { readTournament, readTournamentWall, type Tournament } from "../../api/tournaments";
import { useLoad } from "../../api/useLoad";
import { usePoll } from "../../api/usePoll";
import { t } from "../../i18n";
import { LiveBoard } from "../../kit/club/LiveBoard";
import { OfflineNote } from "../../kit/club/Section";
import { blackName, pointsText, resultLine } from "../../kit/club/words";
import { LocalOnlyNote } from "../../kit/shell/LocalOnlyNote";
import { tournamentAddress } from "../../kit/shell/occasion";
import { useTitle } from "../../kit/shell/Page";
import { Qr } from "../../kit/shell/Qr";
import { storedTitle } from "../../kit/words/names";
import { useAwake } from "../../ui/awake";
import { BackLink, IconButton } from "../../ui/Button";
import { classes } from "../../ui/text";
import { toastError } from "../../ui/toast";
import { useNow } from "../../ui/useNow";
import { Stage } from "./Stage";
import { Unopened } from "./Unopened";
import css from "./ProjectorPage.module.css";

/** The most rows and boards that can be read from the back of a room. Longer lists turn their pages. */
const [mostRows, mostBoards] = [16, 9];

/** Milliseconds for which a page is shown. */
const pageTime = 8000;

/** The part of a list whose turn it is. The pages are as even as they can be. */
function usePage<Item>(items: readonly Item[], most: number) {
  const pages = Math.max(1, Math.ceil(items.length / most));
  const size = Math.ceil(items.length / pages);
  const page = Math.floor(useNow(pages > 1, 1000) / pageTime) % pages;
  return { shown: items.slice(page * size, (page + 1) * size), size, place: pages > 1 ? `${page + 1}/${pages}` : "" };
}

/** A list whose rows fill its height. */
function Pane({ title, rows, class: extra }: { title: string; rows: ComponentChildren[]; class?: string }) {
  const { shown, size, place } = usePage(rows, mostRows);
  return (
    <section class={classes(css.pane, extra)}>
      <h2>
        {title} <small>{place}</small>
      </h2>
      <div class={css.room}>
        <ol class={css.rows} style={{ "--rows": size || 1 }}>
          {shown}
        </ol>
      </div>
    </section>
  );
}

function Boards({ id }: { id: string }) {
  const { value, received } = usePoll(id, 1500, (signal) => readTournamentWall(id, 4 * mostBoards, signal));
  const { shown, size } = usePage(value?.games ?? [], mostBoards);
  const columns = Math.ceil(Math.sqrt(size)) || 1;
  return (
    <section class={classes(css.room, css.wall)} aria-label={t("clubs.in-play")}>
      <div class={css.boards} style={{ "--columns": columns, "--rows": Math.ceil(size / columns) || 1 }}>
        {shown.map((game) => (
          <LiveBoard key={game.id} game={game} received={received} />
        ))}
      </div>
    </section>
  );
}

function Invitation({ id }: { id: string }) {
  const server = useLoad("server", readServer).value;
  const url = server && (server.url || location.origin).replace(/\/$/, "") + tournamentAddress(id);
  return (
    <section class={classes(css.pane, css.invitation)}>
      <h2>{t("tournaments.scan")}</h2>
      {server?.shareable === false && <LocalOnlyNote title={t("share.only-here")} />}
      <div class={css.room}>{url && <Qr text={url} alt={t("tournaments.link-qr")} />}</div>
      <p>{url?.replace(/^\w+:\/\//, "")}</p>
    </section>
  );
}

function Panes({ tournament }: { tournament: Tournament }) {
  const { id, status, standings, pairings, format, round, players } = tournament;
  const table = standings.map(({ player, rank, name, points, withdrawn }, place) => (
    <li
      key={player}
      class={classes(css.standing, withdrawn && css.withdrawn)}
      data-first={(status === "finished" && rank === 1) || undefined}
    >
      <span>{round > 0 ? rank : place + 1}</span> <bdi>{name}</bdi> {round > 0 && <b>{pointsText(points)}</b>}
    </li>
  ));
  if (status === "open") {
    return (
      <>
        <Invitation id={id} />
        <Pane title={t("tournaments.player-count", { players })} rows={table} />
      </>
    );
  }
  if (status === "finished" && table.length > 6) {
    const split = Math.min(Math.ceil(table.length / 2), mostRows / 2);
    return (
      <>
        <Pane title={t("tournaments.standings")} rows={table.slice(0, split)} />
        <Pane title={t("tournaments.places-from", { place: split + 1 })} rows={table.slice(split)} />
      </>
    );
  }
  const games = pairings.map((pairing) => (
    <li key={pairing.board} class={css.pairing}>
      <span>{pairing.board}</span> <bdi>{pairing.white_name}</bdi> <b>{resultLine(pairing) || "–"}</b>{" "}
      <bdi>{blackName(pairing)}</bdi>
    </li>
  ));
  return (
    <>
      {format !== "arena" && status !== "finished" && (
        <Pane class={css.pairings} title={t("tournaments.round", { round })} rows={games} />
      )}
      {pairings.some(({ game, result }) => game && !result) && <Boards id={id} />}
      <Pane title={t("tournaments.standings")} rows={table} />
    </>
  );
}

/** A tournament for a wall: it fills the screen, needs no hand, and takes nobody to a game. */
export default function ProjectorPage() {
  const id = fromLink(useRoute().params.id) ?? "";
  const polled = usePoll(id, 1500, (signal) => readTournament(id, {}, signal));
  const { value: tournament, received, offline } = polled;
  useTitle(storedTitle(tournament?.name ?? "") || t("tournaments.projector"));
  useAwake(true);
  if (!tournament) return <Unopened load={polled} />;

  const fill = () =>
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      toastError,
    );
  return (
    <main class={css.root}>
      <header class={css.head}>
        <BackLink href={tournamentAddress(id)} label={t("clubs.way-back", { tournament: "true" })} />
        <h1>{storedTitle(tournament.name ?? "")}</h1>
        <p data-paused={tournament.paused || undefined}>
          <Stage tournament={tournament} received={received} />
        </p>
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={t("tournaments.full-screen")} onClick={fill} />
        )}
      </header>
      {offline && <OfflineNote />}
      <div class={css.panes}>
        <Panes tournament={tournament} />
      </div>
    </main>
  );
}
