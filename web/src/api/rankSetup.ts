/** The setup of ranks, in which each player gives some pawns a rank before the first move. The API calls it "veterans". */

import type { Option, Schemas, View } from "./types";

/** The name of the phase, and the first word of its actions. */
export const setupWord = "veterans";

/** The rule that says how many pawns get the rank. */
export const setupKey = "advanced.opening_veterans";

export const inSetup = (view: Pick<View, "phase">) => view.phase === setupWord;

export const isSetup = (option: Pick<Option, "kind"> | undefined) => option?.kind === setupWord;

/** The files that a setup action names. */
export const setupFiles = (option: Option) => option.action.replace(/^\w+ -?/, "");

/** How many pawns get the rank at a companion table. */
export const setupCount = (view: Schemas["CompanionView"]) => view.veterans;
