import { X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { forgetGame, gameAddress, listGames } from "../../api/games";
import { errorText } from "../../api/http";
import type { GameList, Listing } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { ago } from "../../i18n/formats";
import { Diagram } from "../../kit/board/Diagram";
import { opposite } from "../../kit/board/position";
import { resultText } from "../../kit/words/ending";
import { gameName, playerName } from "../../kit/words/names";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Note } from "../../ui/states";
import { classes } from "../../ui/text";
import { toastError } from "../../ui/toast";
import css from "./YourGames.module.css";

const pageSize = 6;
const refreshEvery = 15_000;

async function loadPages(pages: number): Promise<GameList> {
  const lists = await Promise.all(Array.from({ length: pages }, (_, page) => listGames(pageSize, page * pageSize)));
  const games = new Map(lists.flatMap((list) => list.games).map((game) => [game.id, game]));
  return { games: [...games.values()], more: lists.at(-1)?.more ?? false };
}

function standing(game: Listing): string {
  if (game.status === "over") return resultText(game);
  if (game.status === "waiting") return "Invitation open";
  if (game.opponent === "here") return `${game.to_act === "white" ? "White" : "Black"} to play`;
  return game.your_turn ? "Your turn" : "Their turn";
}

function GameRow({ game, onForget }: { game: Listing; onForget: () => void }) {
  const own = game.seat === "black" && game.opponent !== "here" ? "black" : "white";
  const other = game.players[opposite(own)];
  const against = other.level
    ? `Computer, level ${other.level}`
    : other.name
      ? playerName(game, opposite(own))
      : "A friend";
  return (
    <li class={css.game}>
      <a class={css.link} href={gameAddress(game.id)}>
        <Diagram board={game.board} bottom={own} />
        <span>
          <b>{gameName(game)}</b> <span>{game.opponent === "here" ? "Two at one device" : against}</span>{" "}
          <span>
            <em class={classes(game.your_turn && css.turn)}>{standing(game)}</em> {ago(game.updated)}
          </span>
        </span>
      </a>
      {game.status === "over" && (
        <IconButton icon={X} label={`Remove this game of ${gameName(game)}`} onClick={onForget} />
      )}
    </li>
  );
}

/** This browser's games, with those that wait for it first. */
export function YourGames() {
  const [pages, setPages] = useState(1);
  const [removing, setRemoving] = useState<string>();
  const { value, error, reload } = useLoad("games", () => loadPages(pages));

  useEffect(() => {
    const refresh = () => document.hidden || reload();
    const timer = setInterval(refresh, refreshEvery);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);

  function showMore() {
    setPages(pages + 1);
    reload();
  }

  const forget = (id: string) => forgetGame(id).then(reload, toastError);

  if (error) return <Note tone="warning">Your games couldn't be listed. {errorText(error)}</Note>;
  if (!value?.games.length) return null;
  return (
    <section class={css.root}>
      <h2>Your games</h2>
      <ul class={css.list}>
        {value.games.map((game) => (
          <GameRow key={game.id} game={game} onForget={() => setRemoving(game.id)} />
        ))}
      </ul>
      {value.more && <Button onClick={showMore}>Show more</Button>}
      {removing && (
        <Confirm
          title="Remove this game?"
          confirm="Remove"
          onConfirm={() => forget(removing)}
          onClose={() => setRemoving(undefined)}
        >
          It leaves your list. Its link still shows it.
        </Confirm>
      )}
    </section>
  );
}
