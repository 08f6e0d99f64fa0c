/** Where a rule set leads. Each takes a share code or a preset's name. */

export const rulebookPath = (code: string) => `/r/${code}`;
export const playPath = (code: string) => `/play?rules=${code}`;
export const printPath = (code: string) => `/print/${code}`;
export const labPath = (code: string, kind = "report") => `/lab?rules=${code}&kind=${kind}`;
export const companionPath = (code: string) => `/companion?rules=${code}`;

/** With an id, Save replaces that saved rule set. */
export const editPath = (code: string, id?: string) => `/rules/edit?from=${code}${id ? `&id=${id}` : ""}`;
