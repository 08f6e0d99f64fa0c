/** What the whole app knows of the club or the tournament that this tab is playing in. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { gameSeats } from "../../api/games";
import type { Schemas } from "../../api/types";
import { t } from "../../i18n";

export type Occasion = Schemas["Occasion"];

export const clubAddress = (id: string) => `/c/${id}`;
export const tournamentAddress = (id: string) => `/t/${id}`;

export const occasionAddress = ({ club = "", tournament }: Occasion) =>
  tournament ? tournamentAddress(tournament) : clubAddress(club);

/** "Back to the tournament". */
export const wayBack = ({ tournament }: Occasion) => t("clubs.way-back", { tournament: String(!!tournament) });

/**
 * The tournament whose next game this tab waits for, and where the player is. At a finished game, they are taken to the
 * next, and anywhere else they are called. A busy page has a game in play, or does the watching itself.
 */
export const awaited = signal<{ tournament: string; at: "busy" | "finished" | "elsewhere" } | undefined>(undefined);

/** What comes next for a player at a finished game of a tournament, in a sentence. */
export const outlook = signal("");

/** Makes a page wait for a tournament's next game. The wait goes on when the page has been left. */
export function useAwaited(tournament: string | undefined, at: "busy" | "finished"): void {
  useLayoutEffect(() => {
    if (!tournament) return;
    const here = { tournament, at };
    awaited.value = here;
    return () => {
      if (awaited.peek() === here) awaited.value = { tournament, at: "elsewhere" };
    };
  }, [tournament, at]);
}

const ledTo = new Set<string>();

/** Whether this tab has yet to open a game. It is led to each only once, or Back would have no way out. */
export const isFresh = (game: string) => !ledTo.has(game) && !gameSeats.token(game);

export const noteLedTo = (game: string) => void ledTo.add(game);
