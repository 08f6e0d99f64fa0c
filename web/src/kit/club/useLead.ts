import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { gameAddress } from "../../api/games";
import type { Tournament } from "../../api/tournaments";
import { isFresh, noteLedTo } from "../shell/occasion";
import { playSound } from "../shell/sounds";

/** Whether a first turn may wait for hours. Nobody need then be hurried from what they came to see. */
export const isLeisurely = ({ no_show_seconds: seconds = 0 }: Tournament) => seconds >= 6 * 3600;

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
