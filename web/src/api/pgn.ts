import { t } from "../i18n";
import { about, api, reply } from "./http";
import type { Schemas } from "./types";

export type PgnFile = Schemas["PGNFile"];
export type PgnEntry = Schemas["PGNEntry"];

/** The server's limit on an upload. */
const maxBytes = 4 << 20;

/** Sends a file's own bytes, since it may be in any encoding. The document calls them a string. */
const upload = (file: Blob) => ({
  body: "",
  bodySerializer: () => file,
  headers: { "Content-Type": "application/x-chess-pgn" },
});

export async function readPgn(file: Blob): Promise<PgnFile> {
  if (file.size === 0) throw new Error(t("network.empty-file"));
  if (file.size > maxBytes) throw new Error(t("network.large-file", { mebibytes: maxBytes >> 20 }));
  return reply(api.POST("/api/v1/pgn", upload(file)));
}

/** The rules, the record and the annotated moves of a listed game, from its `pgn`. */
export const readGame = (pgn: string) => reply(api.POST("/api/v1/pgn/game", upload(new Blob([pgn]))));

/** A tree of moves as PGN. */
export const writePgn = (body: Schemas["PGNToWrite"]) =>
  reply(api.POST("/api/v1/pgn/export", { body, parseAs: "text" }));

export const exportGame = (id: string, token: string | undefined) =>
  reply(api.GET("/api/v1/games/{id}/pgn", { ...about(id, token), parseAs: "text" }));
