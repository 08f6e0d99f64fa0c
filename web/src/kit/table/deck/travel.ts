/** Cards that travel across the table. Each place is an element with a `data-spot`. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { animate } from "../../../ui/motion";

/** The first of these places that is on the screen. */
function find(spots: string[]): Element | undefined {
  return spots
    .flatMap((spot) => document.querySelector(`[data-spot="${spot}"]`) ?? [])
    .find((place) => place.checkVisibility());
}

/** The transform that would put an element on a place. */
function towards(element: Element, place: Element): string {
  const [from, to] = [element.getBoundingClientRect(), place.getBoundingClientRect()];
  const x = to.left + to.width / 2 - (from.left + from.width / 2);
  const y = to.top + to.height / 2 - (from.top + from.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(1.5, to.height / from.height)})`;
}

/** Brings a card in from a place when it first appears. */
export function useArrival<Node extends Element>(from: string[], delay = 0): RefObject<Node | null> {
  const ref = useRef<Node>(null);
  useLayoutEffect(() => {
    const place = find(from);
    if (!ref.current || !place) return;
    const frames = [{ transform: towards(ref.current, place), opacity: 0 }, { opacity: 1, offset: 0.25 }, {}];
    animate(ref.current, frames, { duration: 420, delay, fill: "backwards" });
  }, []);
  return ref;
}

/** Sends an invisible card from one place to another, holding it up on the way for all to read. */
export function fly(card: Element, from: string[], to: string[]): void {
  const [start, end] = [find(from), find(to)];
  if (!end) return;
  const easing = "ease-in-out";
  const frames = [
    { transform: start ? towards(card, start) : "scale(0.7)", opacity: start ? 1 : 0, easing },
    { transform: "none", opacity: 1, offset: 0.3 },
    { transform: "none", opacity: 1, offset: 0.6, easing },
    { transform: towards(card, end), opacity: 0.6 },
  ];
  animate(card, frames, { duration: 1100, easing: "linear" });
}
