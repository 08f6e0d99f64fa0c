/** Playing by keyboard: the keys of a table, and where the focus goes. */

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { Table } from "./state/table";
import { spokenQueries } from "./words/screenReader";

const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

export const focusBoard = () => focus('[data-square][tabindex="0"]');

/** Picks a card by its place in the hand, from 1. */
function pickCard(place: number): void {
  const card = document.querySelectorAll<HTMLElement>("button[data-card]")[place - 1];
  card?.focus();
  card?.click();
}

function commandsOf(table: Table): Record<string, () => void> {
  const cards = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((place) => [place, () => pickCard(place)]);
  const spoken = spokenQueries.map(({ word, read }) => [word.charAt(0), () => table.say(read(table))]);
  return {
    ...Object.fromEntries([...cards, ...spoken]),
    ArrowLeft: () => table.step(-1),
    ArrowRight: () => table.step(1),
    Home: () => table.step(Number.NEGATIVE_INFINITY),
    End: () => table.step(Number.POSITIVE_INFINITY),
    Escape: () => {
      table.deselect();
      table.tapped.value = undefined;
      table.premove.value = undefined;
    },
    f: () => table.flip(),
    i: () => (table.panel.value = "pieces"),
    b: focusBoard,
    "/": () => focus("input[name=move]"),
    "?": () => (table.panel.value = "keys"),
  };
}

/**
 * A card that is played takes the focus with it, and so does a button that has done its job. A screen reader would then
 * start again from the top of the page, so the focus goes on to the covered hand or the board.
 */
function keepFocus(signal: AbortSignal): void {
  // Whatever has the focus, while the keyboard is in use.
  let holder: EventTarget | null = null;
  addEventListener("keydown", ({ target }) => (holder = target), { signal, capture: true });
  addEventListener("focusin", ({ target }) => (holder &&= target), { signal });
  addEventListener("pointerdown", () => (holder = null), { signal });
  const watcher = new MutationObserver(() => {
    const gone = holder instanceof Element && (!holder.isConnected || holder.matches(":disabled"));
    if (!gone || (document.activeElement !== document.body && document.activeElement !== holder)) return;
    focusBoard();
    focus("[data-cover] button");
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  signal.addEventListener("abort", () => watcher.disconnect());
}

/** The keys of a table, and any that its page adds or replaces. */
export function useKeys(table: Table, own: Record<string, () => void> = {}): void {
  // A plain effect would wait for a frame to be painted, and a key pressed meanwhile would be lost.
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const commands = { ...commandsOf(table), ...own };
    const onKey = (event: KeyboardEvent) => {
      const elsewhere = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (elsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      // On a keyboard of another script, a letter is found by its key's place.
      const letter = /^[^ -~]$/.test(event.key) ? event.code.replace(t("table.key"), "") : event.key;
      const command = commands[event.key] ?? commands[letter.toLowerCase()];
      if (command) event.preventDefault();
      command?.();
    };
    addEventListener("keydown", onKey, { signal: lifetime.signal });
    keepFocus(lifetime.signal);
    return () => lifetime.abort();
  }, [table]);
}

/** For a row of buttons, such as a hand: the arrow keys go along it. */
export function alongButtons(event: KeyboardEvent): void {
  const right = getComputedStyle(event.currentTarget as Element).direction === "rtl" ? -1 : 1;
  const step = { ArrowLeft: -right, ArrowUp: -1, ArrowRight: right, ArrowDown: 1 }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
}
