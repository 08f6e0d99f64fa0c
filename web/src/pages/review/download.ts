import { writePgn } from "../../api/pgn";
import type { Schemas } from "../../api/types";
import { savePgn } from "../../ui/download";
import type { Study } from "./study";
import { lineFrom, movesOf } from "./tree";

/** Saves a study's whole tree as a PGN file, under a game's tags and result if it is given them. */
export async function downloadStudy(study: Study, name: string, game?: Partial<Schemas["PGNToWrite"]>): Promise<void> {
  await study.loaded;
  // Where nothing was played there is no move for a variation to replace, so the first line stands as an open game.
  const played = study.mainLine.length > 1;
  const moves = movesOf(played ? study.mainLine : lineFrom(study.root));
  const result = played || study.root.children.length === 0 ? game?.result : "*";
  savePgn(name, await writePgn({ ...game, rules: game?.rules ?? study.rules, moves, result }));
}
