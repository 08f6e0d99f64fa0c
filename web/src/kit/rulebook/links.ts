/** Where a rule set leads. Each takes a share code or a preset's name. */

import type { SavedVersion } from "../../api/rules";

export const rulebookPath = (code: string) => `/r/${code}`;
export const playPath = (code: string) => `/play?rules=${code}`;
export const printPath = (code: string) => `/print/${code}`;
export const labPath = (code: string, kind = "report") => `/lab?rules=${code}&kind=${kind}`;
/** The lab, ready to try several values of a key. */
export const sweepPath = (code: string, key: string) => `${labPath(code, "sweep")}&key=${encodeURIComponent(key)}`;
export const companionPath = (code: string) => `/companion?rules=${code}`;

/** With a version of a saved rule set, Save replaces that. */
export const editPath = (code: string, saved?: SavedVersion) =>
  `/rules/edit?from=${code}${saved ? `&id=${saved.id}&version=${encodeURIComponent(saved.updated)}` : ""}`;

/** Opens a saved rule set as it is by then. */
export const editSavedPath = (id: string) => `/rules/edit?id=${id}`;
