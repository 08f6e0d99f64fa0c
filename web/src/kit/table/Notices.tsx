import { useEffect, useState } from "preact/hooks";
import { isSetup } from "../../api/rankSetup";
import type { Earned } from "../../api/types";
import { t } from "../../i18n";
import { classes } from "../../ui/text";
import { Piece } from "../board/Piece";
import { type Colour, locate, onSquare } from "../board/position";
import { endings, resultText, winnerOf } from "../words/ending";
import { subjectOf } from "../words/names";
import type { Table } from "./state/table";
import css from "./Notices.module.css";

const noticeTime = 3200;

/** Keeps a notice out of the half of the board where the thing happened. */
function placeAwayFrom(table: Table, square: string | undefined) {
  const { size } = table.field.value;
  return square && locate(square, table.bottom, size)[1] < size.rows / 2
    ? classes(css.notices, css.noticesLow)
    : css.notices;
}

function RankNotice({ table, earned }: { table: Table; earned: Earned[] }) {
  const distinct = new Map(earned.map((item) => [item.seat + item.rank, item]));
  return (
    <>
      {earned.map(({ square }) => (
        <span key={square} class={css.rankBurst} style={onSquare(square, table.bottom, table.field.value.size)} />
      ))}
      <div class={placeAwayFrom(table, earned[0]?.square)}>
        {[...distinct].map(([key, { seat, rank }]) => (
          <p key={key} class={css.notice}>
            <Piece piece={table.pieces.letterOf(rank, seat as Colour)} />
            <span>
              <b>
                {t("table.earns", {
                  ...subjectOf(table.view, seat as Colour),
                  rank: table.pieces.one(table.pieces.letterOf(rank)),
                })}
              </b>
              {table.pieces.named(rank)?.moves}
            </span>
          </p>
        ))}
      </div>
    </>
  );
}

function EndingNotice({ table }: { table: Table }) {
  const { view } = table;
  const winner = winnerOf(view.result);
  return (
    <div class={placeAwayFrom(table, view.check ?? table.frame.value.lastMove.at(-1))}>
      <p class={classes(css.notice, css.ending)}>
        {winner && <Piece piece={table.pieces.letterOf("king", winner)} />}
        <span>
          <b>{resultText(view)}</b>
          {endings[view.reason]}
        </span>
      </p>
    </div>
  );
}

/** A moment of notice over the board, for a rank or the end. It takes no clicks, and the announcer speaks for it. */
export function Notices({ table }: { table: Table }) {
  const [notice, setNotice] = useState<{ key: number; earned: Earned[] } | "ending">();
  const [overAtFirst] = useState(table.over);
  const { over } = table;

  useEffect(
    () => table.listen(({ earned, kind }, key) => earned?.length && !isSetup({ kind }) && setNotice({ key, earned })),
    [table],
  );
  useEffect(() => {
    if (over && !overAtFirst) setNotice("ending");
  }, [over]);
  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), noticeTime);
    return () => clearTimeout(timer);
  }, [notice]);

  // Picking up a piece clears the view.
  const lifted = table.selection.value.square;
  useEffect(() => {
    if (lifted) setNotice((shown) => (shown === "ending" ? shown : undefined));
  }, [lifted]);

  if (table.paused) {
    return (
      <div class={classes(css.layer, css.paused)} aria-hidden="true">
        <p class={classes(css.notice, css.ending)}>
          <b>{t("tournaments.paused")}</b>
        </p>
      </div>
    );
  }
  if (!notice || (notice === "ending" && !over)) return null;
  return (
    <div class={css.layer} aria-hidden="true">
      {notice === "ending" ? (
        <EndingNotice table={table} />
      ) : (
        <RankNotice key={notice.key} table={table} earned={notice.earned} />
      )}
    </div>
  );
}
