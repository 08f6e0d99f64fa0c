/** What a game's page needs before it can draw anything. */

import { findSeat, gameSeats, readGame } from "./games";
import type { Ticket, View } from "./types";

export interface OpenedGame {
  ticket: Ticket;
  view: View;
  /** When the view came, by performance.now. */
  receivedAt: number;
}

/** Finds this browser's seat and its view: both at once, if the seat's token is at hand. */
export async function openGame(id: string, token = gameSeats.token(id)): Promise<OpenedGame> {
  const read = async (seat: string | undefined) => ({ view: await readGame(id, seat), receivedAt: performance.now() });
  const seating = findSeat(id, token);
  const [ticket, seen] = await Promise.all([seating, token ? read(token) : seating.then((found) => read(found.token))]);
  return { ticket, ...seen };
}
