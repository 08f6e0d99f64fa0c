import { capital, classes } from "../../ui/text";
import { Piece } from "../board/Piece";
import { pieceName, rankOf } from "../board/pieces";
import { parseBoard } from "../board/position";
import { hasRanks } from "../words/names";
import { choosingVeterans, shownBoard } from "./state/moving";
import type { Table } from "./state/table";
import { nextRank, piecePower } from "./words/powers";
import css from "./PieceInfo.module.css";

/** Explains the piece that is pointed at, where there is more to it than in chess: a rank, a stack or a shield. */
export function PieceInfo({ table, class: extra }: { table: Table; class?: string }) {
  const { view } = table;
  const square = table.pointed.value ?? "";
  const pieces = parseBoard(shownBoard(table)).get(square);
  const [top, under] = pieces ?? "";
  const shielded = view.cards?.shields?.includes(square);
  const ranked = hasRanks(view.rules);
  const shown = pieces && top && (ranked || under || shielded) && !choosingVeterans(table) && !table.replaying;
  return (
    <div aria-live="polite" class={classes(css.root, extra)}>
      {shown && (
        <p class={css.info}>
          <Piece piece={pieces} />
          <span>
            <b>{capital(pieceName(top))}.</b> {(rankOf(top) || ranked) && `${piecePower(top, view.rules)} `}
            {under && `It stands on a ${pieceName(under)}, which it may carry along. A capture takes both. `}
            {shielded && "Shielded: it can't be captured until its owner's next turn, unless it gives check. "}
            {ranked && <i>{nextRank(top, view)}</i>}
          </span>
        </p>
      )}
    </div>
  );
}
