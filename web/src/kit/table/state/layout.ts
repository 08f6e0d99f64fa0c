import { signal } from "@preact/signals";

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
