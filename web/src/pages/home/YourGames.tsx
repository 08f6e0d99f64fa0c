import { X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { forgetGame, gameAddress, listGames } from "../../api/games";
import { errorText } from "../../api/http";
import type { GameList, Listing } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { isolate, t } from "../../i18n";
import { ago } from "../../i18n/formats";
import { Diagram } from "../../kit/board/Diagram";
import { WithPieces, withStandard } from "../../kit/board/pieceSet";
import { opposite } from "../../kit/board/position";
import { resultText } from "../../kit/words/ending";
import { formatTime, gameName, playerName, storedTitle } from "../../kit/words/names";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Note } from "../../ui/states";
import { classes } from "../../ui/text";
import { toastError } from "../../ui/toast";
import { useNow } from "../../ui/useNow";
import css from "./YourGames.module.css";

const pageSize = 6;
const refreshEvery = 5000;

async function loadPages(pages: number): Promise<GameList & { received: number }> {
  const lists = await Promise.all(Array.from({ length: pages }, (_, page) => listGames(pageSize, page * pageSize)));
  const games = new Map(lists.flatMap((list) => list.games).map((game) => [game.id, game]));
  return { games: [...games.values()], more: lists.at(-1)?.more ?? false, received: Date.now() };
}

function standing(game: Listing): string {
  if (game.status === "over") return resultText(game);
  if (game.occasion?.paused) return t("tournaments.paused");
  if (game.status === "waiting") return t("home.invitation-open");
  if (game.opponent === "here") return t("home.to-play", { colour: game.to_act });
  return game.your_turn ? t("home.your-turn") : t("home.their-turn");
}

/** The time of the player's own clock, or at one device of the side to play. It counts on from when the list came. */
function TimeLeft({ game, received }: { game: Listing; received: number }) {
  const side = game.opponent === "here" ? game.to_act : game.seat;
  const running = game.clocks?.running === side;
  const now = useNow(running, 250);
  const left = (side === "black" ? game.clocks?.black_ms : game.clocks?.white_ms) ?? 0;
  return <>{t("home.time-left", { time: formatTime(left - (running ? now - received : 0)) })}</>;
}

/** The offers that are open, and the messages that are unread. */
function News({ game }: { game: Listing }) {
  const offers = (["draw", "takeback", "rematch"] as const).filter((offer) => game.offers?.[offer]);
  return (
    <span class={css.news}>
      {offers.map((offer) =>
        game.offers?.[offer] === game.seat ? (
          <span key={offer}>{t("home.you-offered", { offer })} </span>
        ) : (
          <em key={offer}>{t("home.offered", { offer })} </em>
        ),
      )}
      {!!game.unread && <em>{t("home.unread", { messages: game.unread })}</em>}
    </span>
  );
}

function GameRow({ game, received, onForget }: { game: Listing; received: number; onForget: () => void }) {
  const own = game.seat === "black" && game.opponent !== "here" ? "black" : "white";
  const other = game.players[opposite(own)];
  const against = other.level
    ? t("home.computer-level", { level: other.level })
    : other.name
      ? playerName(game, opposite(own))
      : t("home.a-friend");
  return (
    <li class={css.game}>
      <a class={css.link} href={gameAddress(game.id)}>
        <WithPieces pieces={withStandard(game.pieces)}>
          <Diagram board={game.board} holes={game.holes} bottom={own} />
        </WithPieces>
        <span>
          <b>{gameName(game)}</b>{" "}
          <span>
            {game.opponent === "here" ? t("home.two-at-one") : against}
            {game.occasion && ` · ${isolate(storedTitle(game.occasion.name))}`}
            {game.clock_black && ` · ${isolate(`${game.clock} / ${game.clock_black}`)}`}
          </span>{" "}
          <span>
            <em class={classes(game.your_turn && css.turn)}>{standing(game)}</em>{" "}
            {game.clocks ? <TimeLeft game={game} received={received} /> : ago(game.updated)}
          </span>{" "}
          <News game={game} />
        </span>
      </a>
      {game.status === "over" && (
        <IconButton icon={X} label={t("home.remove-game", { game: gameName(game) })} onClick={onForget} />
      )}
    </li>
  );
}

/** This browser's games, with those that wait for it first. */
export function YourGames() {
  const [pages, setPages] = useState(1);
  const [removing, setRemoving] = useState<string>();
  const { value, error, reload } = useLoad("games", () => loadPages(pages));

  // The wait starts when a list comes, so that a slow request is never cut short by the next.
  useEffect(() => {
    const refresh = () => document.hidden || reload();
    const timer = value && setTimeout(refresh, refreshEvery);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [value]);

  function showMore() {
    setPages(pages + 1);
    reload();
  }

  const forget = (id: string) => forgetGame(id).then(reload, toastError);

  if (error) return <Note tone="warning">{t("home.your-games-couldnt", { cause: errorText(error) })}</Note>;
  if (!value?.games.length) return null;
  return (
    <section class={css.root}>
      <h2>{t("home.your-games")}</h2>
      <ul class={css.list}>
        {value.games.map((game) => (
          <GameRow key={game.id} game={game} received={value.received} onForget={() => setRemoving(game.id)} />
        ))}
      </ul>
      {value.more && <Button onClick={showMore}>{t("home.show-more")}</Button>}
      {removing && (
        <Confirm
          title={t("home.remove-this-game")}
          confirm={t("home.remove")}
          onConfirm={() => forget(removing)}
          onClose={() => setRemoving(undefined)}
        >
          {t("home.leaves-your-list")}
        </Confirm>
      )}
    </section>
  );
}
