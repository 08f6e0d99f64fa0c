import { signal } from "@preact/signals";
import type { View } from "../../../api/types";
import { parseField } from "../../board/position";

const measure = () => ({ width: innerWidth, height: innerHeight });
const screen = signal(measure());
addEventListener("resize", () => {
  // An on-screen keyboard must not rearrange the page under the field that it is typing in.
  const typing = document.activeElement instanceof HTMLInputElement && innerWidth === screen.value.width;
  if (!typing) screen.value = measure();
});

export interface Layout {
  /** One column; the board beside a column, on a low screen; or the same with room to spare. */
  shape: "tall" | "low" | "wide";
  header: boolean;
  /** Whether the log and the table's buttons have a panel, or else a dialog each. */
  side: boolean;
  /** Whether the piles, and the cards played this turn, are in sight. */
  supply: boolean;
  played: boolean;
}

/** For a page that lays itself out, and leaves the piles to their dialog. */
export const compact: Layout = { shape: "tall", header: true, side: false, supply: false, played: false };

export function layoutFor(cards: boolean): Layout {
  const { width, height } = screen.value;
  if (width < height * 1.15) {
    const spare = height - width;
    // On a phone the game's own menu is the way out, and a stray tap at the top must not leave the game.
    const header = width >= 600 && spare >= (cards ? 440 : 360);
    return { shape: "tall", header, side: false, supply: false, played: spare >= 350 };
  }
  if (height < (cards ? 620 : 500) || width < (cards ? 940 : 800)) {
    return { shape: "low", header: false, side: false, supply: false, played: height >= 385 };
  }
  return { shape: "wide", header: true, side: !cards || width >= 1240, supply: true, played: true };
}

/** Whether each pocket has a row of its own beside the board. If not, it shares its player's. */
export function hasPocketRows({ rules, cards }: View): boolean {
  const { width, height } = screen.value;
  return rules.chess.drops && width < 600 && height - width >= (cards ? 500 : 350);
}

/** The style by which a layout suits itself to a game's board and pockets. */
export function boardStyle(view: View) {
  const { files, rows } = parseField(view.start).size;
  return {
    "--ratio": files / rows,
    "--pockets": Number(view.rules.chess.drops),
    "--pocket-row": hasPocketRows(view) ? "48px" : "0px",
  };
}
