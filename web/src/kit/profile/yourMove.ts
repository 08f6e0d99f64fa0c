/** Tells of a game that waits for a move while its player is elsewhere: by the tab's title, a sound and a notification. */

import { gameAddress, listGames } from "../../api/games";
import { opposite } from "../board/position";
import { notifyOfMove, shownAt } from "../shell/notify";
import { playSound } from "../shell/sounds";
import { profile, waitingGames } from "./current";

const askEvery = 15_000;
/** The games that wait come first in the list. */
const listed = 20;

let known: { at: number; turns: string[] } | undefined;

async function look(): Promise<void> {
  const at = Date.now();
  const { games } = await listGames(listed, 0);
  const waiting = games.filter(
    (game) =>
      game.your_turn &&
      game.status === "playing" &&
      (game.opponent === "friend" || game.occasion?.tournament) &&
      location.pathname !== gameAddress(game.id),
  );
  for (const { id, turn, seat, players } of waiting) {
    // A tab that shows the game has told of it already.
    if (!known || known.turns.includes(`${id} ${turn}`) || (shownAt.peek()[id] ?? 0) > known.at - askEvery) continue;
    playSound("notice");
    notifyOfMove(id, players[opposite(seat === "black" ? "black" : "white")].name);
  }
  known = { at, turns: waiting.map(({ id, turn }) => `${id} ${turn}`) };
  waitingGames.value = waiting.length;
}

export function watchGames(): void {
  const mayHaveGames = () => profile.peek()?.empty === false || Object.keys(shownAt.peek()).length > 0;
  const ask = () => mayHaveGames() && look().catch(() => undefined);
  setInterval(ask, askEvery);
  profile.subscribe(() => known || ask());
  // The count is out of date once a game moves on in any tab.
  shownAt.subscribe(() => waitingGames.peek() && ask());
}
