/** A game of each kind, played to checkmate by clicking. */

import type { Page } from "playwright-core";
import { alternate, buy, held, move, myTurn, press } from "./play";

export interface Script {
  winner: "white" | "black";
  /** `interlude` runs once in mid-game, and is given White's next turn to play when it likes. */
  play: (white: Page, black: Page, interlude: (whitesTurn: () => Promise<void>) => Promise<void>) => Promise<void>;
}

export const scripts: Record<string, Script> = {
  Chess: {
    winner: "black",
    async play(white, black, interlude) {
      await alternate(white, black, "f2f3 e7e5");
      await interlude(() => move(white, "g2g4"));
      await move(black, "d8h4");
    },
  },

  // The first check makes a Paladin, whose swap saves the king. The second is mate, since a knight guards the Paladin.
  "Advanced Chess": {
    winner: "white",
    async play(white, black, interlude) {
      await press(white, "Confirm 4 Veterans");
      await press(black, "Confirm 4 Veterans");
      await alternate(white, black, "e2e4 f7f6 g1f3 g7g5 f3g5 a7a6 d1h5 d8e8");
      await interlude(() => move(white, "h5h3"));
      await alternate(black, white, "e8d8 g5e6 a6a5 h3h5");
    },
  },

  // The first hand is always the whole starting deck, and pays for a queen card. It comes round within two turns.
  "Deck Chess": {
    winner: "white",
    async play(white, black, interlude) {
      await move(white, "e2e4");
      await interlude(async () => {
        await move(white, "d2d4");
        await buy(white, "queen");
      });
      await move(black, "f7f6 g7g5");
      await press(black, "End turn");
      await myTurn(white);
      if ((await held(white, "queen").count()) === 0) {
        await press(white, "End turn");
        await press(black, "End turn");
      }
      await move(white, "d1h5");
    },
  },
};
