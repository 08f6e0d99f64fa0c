/** A game with its variations. */

import type { GameEvent } from "../../api/types";
import { isPlayer } from "../../kit/table/state/history";

/** A player's action with the shuffles that it brought on. The root has only what chance did before anyone acted. */
export interface Step {
  parent: Step | undefined;
  /** The first is the main line. */
  children: Step[];
  /** The place of its first action in the record. */
  index: number;
  actions: string[];
  events: GameEvent[];
  /** What an annotator said of it. */
  comment?: string;
  glyph?: string | undefined;
}

export const newRoot = (): Step => ({ parent: undefined, children: [], index: 0, actions: [], events: [] });

/** The step's own event; the root has none. */
export const eventOf = (step: Step) => (step.parent ? step.events[0] : undefined);

export const lengthAt = (step: Step) => step.index + step.actions.length;

export function pathTo(step: Step): Step[] {
  const path: Step[] = [];
  for (let at: Step | undefined = step; at; at = at.parent) path.push(at);
  return path.reverse();
}

export const recordAt = (step: Step) => pathTo(step).flatMap(({ actions }) => actions);

/** A step, and the main line after it. */
export function lineFrom(step: Step): Step[] {
  const line: Step[] = [];
  for (let at: Step | undefined = step; at; at = at.children[0]) line.push(at);
  return line;
}

/** Adds a line after a step, sharing the steps that are there already. It returns the step of each action. */
export function graft(from: Step, actions: readonly string[], events: readonly GameEvent[]): Step[] {
  let at = from;
  let fresh = from.children.length === 0;
  return events.map((event, place) => {
    const action = actions[place] ?? "";
    if (isPlayer(event.by)) {
      const known = at.children.find((child) => child.actions[0] === action);
      const step = known ?? { parent: at, children: [], index: lengthAt(at), actions: [], events: [] };
      if (!known) at.children.push(step);
      [at, fresh] = [step, !known];
    }
    if (fresh) {
      at.actions.push(action);
      at.events.push(event);
    }
    return at;
  });
}

export function prune(step: Step): void {
  if (step.parent) step.parent.children = step.parent.children.filter((child) => child !== step);
}

/** Makes the way to a step the main line. */
export function promote(step: Step): void {
  for (const at of pathTo(step)) {
    prune(at);
    at.parent?.children.unshift(at);
  }
}

export const isMain = (step: Step) => pathTo(step).every((at) => !at.parent || at.parent.children[0] === at);
