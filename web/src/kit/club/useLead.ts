import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { gameAddress } from "../../api/games";
import { isFresh, noteLedTo } from "../shell/occasion";
import { playSound } from "../shell/sounds";

/** Takes a player to a game of theirs that this tab has not yet opened. */
export function useLead(game: string | undefined, replace = false): void {
  const { route } = useLocation();
  useEffect(() => {
    if (!game || !isFresh(game)) return;
    noteLedTo(game);
    playSound("notice");
    route(gameAddress(game), replace);
  }, [game]);
}
