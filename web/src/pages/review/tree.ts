/** A game with its variations. */

import type { AnnotatedMove, GameEvent } from "../../api/types";

/** A player's action with the shuffles that it brought on. The root has only what chance did before anyone acted. */
export interface Step {
  parent: Step | undefined;
  /** The first continues the line, except after a reviewed game's last step. */
  children: Step[];
  /** The place of its first action in the record. */
  index: number;
  actions: string[];
  events: GameEvent[];
  /** What an annotator wrote on each action. A step that the user added has no notes. */
  notes: Pick<AnnotatedMove, "before" | "comment" | "glyphs">[];
}

export const nullMove = "--";

export const isChance = (action = "") => /^(shuffle|start) /.test(action);

export const newStep = (parent?: Step): Step => ({
  parent,
  children: [],
  index: parent ? lengthAt(parent) : 0,
  actions: [],
  events: [],
  notes: [],
});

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

/** The first steps of the lines that could have been played in place of a step of the line being written. */
export const alternatives = (step: Step) => (step.parent?.children[0] === step ? step.parent.children.slice(1) : []);

/** The step of each action, as far as the tree has them. Actions may leave out a step's shuffles, but not differ from them. */
export function follow(from: Step, actions: readonly string[]): Step[] {
  const end = actions.findIndex((action, place) => place > 0 && !isChance(action));
  const own = end < 0 ? actions : actions.slice(0, end);
  return from.children
    .filter((child) => own.length > 0 && own.every((action, place) => action === child.actions[place]))
    .map((child) => [...own.map(() => child), ...follow(child, actions.slice(own.length))])
    .reduce((longest, steps) => (steps.length > longest.length ? steps : longest), []);
}

/** Adds a line after a step, as a branch of its own even if another starts alike. It returns the step of each action. */
export function graft(from: Step, actions: readonly string[], events: readonly GameEvent[]): Step[] {
  let at = from;
  return events.map((event, place) => {
    const action = actions[place] ?? "";
    if (!isChance(action)) {
      at = newStep(at);
      at.parent?.children.push(at);
    }
    at.actions.push(action);
    at.events.push(event);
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

/** A line as PGN has it. What follows its last step was not played, so that is a variation which repeats the step. */
export function movesOf(line: readonly Step[]): AnnotatedMove[] {
  return line.flatMap((step) => {
    const bare = step.actions.map((action) => ({ action }));
    const variations = alternatives(step).map((first) => movesOf(lineFrom(first)));
    const beyond = step === line.at(-1) && step.children[0];
    if (beyond) variations.push([...bare, ...movesOf(lineFrom(beyond))]);
    return bare.map((move, place) => ({ ...move, ...step.notes[place], ...(place === 0 && { variations }) }));
  });
}

/** An annotator's line, up to any shuffle whose cards are hidden. */
export function playable(moves: readonly AnnotatedMove[]): readonly AnnotatedMove[] {
  const hidden = moves.findIndex(({ action }) => action === "shuffle");
  return hidden < 0 ? moves : moves.slice(0, hidden);
}
