import type { parts } from "./deck/parts";

/**
 * What only a game with cards needs. It is empty until deck/parts has been imported, which the page of a live game does
 * only for such a game, so that others load faster.
 */
export const deck = {} as typeof parts;
