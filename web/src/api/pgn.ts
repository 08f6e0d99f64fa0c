import { api, apiText } from "./http";
import type { components } from "./schema";

export type PgnFile = components["schemas"]["PGNFile"];
export type PgnEntry = components["schemas"]["PGNEntry"];
type PgnGame = components["schemas"]["PGNGame"];

/** The server's limit on an upload. */
const maxBytes = 4 << 20;

/** Sends a file's own bytes, since it may be in any encoding. */
export async function readPgn(file: Blob): Promise<PgnFile> {
  if (file.size === 0) throw new Error("this file is empty");
  if (file.size > maxBytes) throw new Error("a file may have up to 4 MiB: split it, or paste the games that you want");
  return api("/pgn", { body: file });
}

/** The rules, the record and the annotated moves of a listed game, from its `pgn`. */
export const readGame = (pgn: string) => api<PgnGame>("/pgn/game", { body: new Blob([pgn]) });

export const exportGame = (id: string, token: string | undefined) => apiText(`/games/${id}/pgn`, { token });
