/** Playing cards that have effects. */

import type { Page } from "playwright-core";
import { acting, button, dealt, held, myTurn, press } from "./play";

/** A game in which the hand is these cards, with actions to spare. A number is so many of a standard card. */
export function holding(hand: Record<string, number | object>, start = "standard", deck: object = {}) {
  const counts = Object.entries(hand).map(([name, card]) => [name, typeof card === "number" ? card : 1]);
  const own = Object.entries(hand).flatMap(([name, card]) =>
    typeof card === "number" ? [] : [[name, { cost: 3, ...card }]],
  );
  return dealt(Object.fromEntries(counts), start, { actions: 9, cards: Object.fromEntries(own), ...deck });
}

/** Taps the edge of a card, which is in sight however the hand is fanned. */
export async function tapCard(page: Page, card: string): Promise<void> {
  await myTurn(page);
  await held(page, card).click({ position: { x: 12, y: 30 } });
}

export async function playCard(page: Page, card: string): Promise<void> {
  await tapCard(page, card);
  await press(page, "Play the card");
}

/** Answers a card with one of the hand, by the button that names what becomes of it. */
export async function pickCard(page: Page, card: string, label: string): Promise<void> {
  await tapCard(page, card);
  await acting(page, () => button(page, label).click());
}
