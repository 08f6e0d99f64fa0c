/** A short game of each variant, and the taps that play one. */

import type { Page } from "playwright-core";
import { acting, square } from "./play";

/** Each preset's actions, and what the page says at the end. A duck's move is written "*e5". */
export const shortGames: [preset: string, actions: string, ending: string][] = [
  ["atomic", "g1f3 a7a6 f3e5 a6a5 e5d7", "White wins Black's king was caught in the blast."],
  [
    "antichess",
    "b1a3 b8c6 f2f4 b7b5 a3b5 c6d4 b5a7 d4c2 d1c2 a8a7 c2c7 a7a2 c7d7 a2a1 d7c8 a1c1 c8d8 c1e1 d8e8 e1e2 e8e7 e2g2 " +
      "e7f8 g2d2 f8g7 d2h2 h1h2 g8h6 g7h8 f7f5 h2h6",
    "Black wins Stalemate: the player to move has no legal move.",
  ],
  ["crazyhouse", "e2e4 f7f5 e4f5 a7a6 f1c4 a6a5 P@f7", "White wins Checkmate"],
  ["horde", "g5g6 e7e6 f5e6 g8e7 e6f7", "White wins Checkmate"],
  ["racing-kings", "h2h3 a2a3 h3h4 a3a2 h4h5 a2a3 h5h6 a3a2 h6g7 a2a3 g7g8", "White's king won the race"],
  ["pawn-game", "a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6b7 h5h4 b7b8=Queen", "White's pawn was the first to promote."],
  ["capture-the-king", "e2e4 f7f6 d1h5 a7a6 h5e8", "White wins Black's king was captured."],
  ["extinction", "e2e4 e7e5 d1h5 d8h4 h5h4", "White wins Extinction: Black has no queen left."],
  ["torpedo", "g2g4 e7e5 g4g6 a7a6 f2f3 d8h4", "Black wins Checkmate"],
  ["los-alamos", "d2d3 e6d4 d1d2 d4b3 d2e3 d5d4", "Black wins Checkmate"],
  ["gardner", "b1a3 e4e3 a3c4 e5e4 d2d3", "White wins Checkmate"],
  ["marseillais", "e2e4 f7f6 g7g5 a2a3 d1h5", "White wins Checkmate"],
  ["progressive", "e2e4 e7e5 a7a6 f1c4 d1h5 h5f7", "White wins Checkmate"],
  ["fog-of-war", "e2e4 f7f6 d1h5 a7a6 h5e8", "White wins Black's king was captured."],
  ["duck", "e2e4 *a3 f7f6 *b3 d1h5 *a3 a7a6 *b3 h5e8", "White wins Black's king was captured."],
];

/** Plays actions by touch: "e2e4", a promotion "b7b8=Queen", a drop "P@f7" or "p@f2", or the duck's "*e5". */
export async function tapOut(page: Page, actions: string): Promise<void> {
  const tap = (name: string) => square(page, name).tap({ force: true });
  for (const action of actions.split(" ")) {
    const [move = "", promotion] = action.split("=");
    await acting(page, async () => {
      if (move.includes("@")) await page.locator(`[data-pocket="${move[0]}"]`).tap();
      else if (move.length === 4) await tap(move.slice(0, 2));
      await tap(move.slice(-2));
      if (promotion) await page.getByRole("dialog").getByRole("button", { name: promotion }).tap();
    });
  }
}
