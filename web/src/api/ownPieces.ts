import type { RuleSet } from "./types";

/** Whether a rule set adds or changes any piece or rank. */
export const hasOwnPieces = ({ pieces, ranks }: RuleSet) => Object.keys({ ...pieces, ...ranks }).length > 0;
