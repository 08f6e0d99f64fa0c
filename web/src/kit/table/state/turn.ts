import type { View } from "../../../api/types";
import { latestTurn } from "./history";
import type { Table } from "./table";

/** Which move of a turn with several is due, as far as the page has got. */
export function moveOfTurn(table: Table): Required<Pick<View, "move" | "moves">> | undefined {
  const { view } = table;
  let { move = 0, moves = 0 } = view;
  if (table.replaying && !view.cards) {
    const next = table.playback.shown.value;
    const end = view.log.findIndex((event, index) => index >= next && event.ends_turn);
    const movesUpTo = (last: number) => latestTurn(view.log.slice(0, last + 1)).filter(({ kind }) => kind === "move");
    move = view.log[next]?.kind === "move" ? movesUpTo(next).length : 0;
    if (end >= 0) moves = movesUpTo(end).length;
  }
  return move > 0 && moves > 1 ? { move, moves } : undefined;
}
