import { CircleHelp } from "lucide-preact";
import { hasOwnPieces } from "../../api/ownPieces";
import { t } from "../../i18n";
import { sentence, sentences } from "../../i18n/formats";
import { IconButton } from "../../ui/Button";
import { classes } from "../../ui/text";
import { Piece } from "../board/Piece";
import { parseBoard } from "../board/position";
import { hasRanks } from "../words/names";
import { settingUp, shownBoard } from "./state/moving";
import type { Table } from "./state/table";
import { nextRanks } from "./words/guide";
import css from "./PieceInfo.module.css";

/** Explains the piece that is pointed at, where there is more to it than in chess: new pieces, a rank, a stack or a shield. */
export function PieceInfo({ table, class: extra }: { table: Table; class?: string }) {
  const { view, pieces, inspected: square = "" } = table;
  const stack = parseBoard(shownBoard(table)).get(square);
  const [top, under] = stack ?? "";
  const shielded = view.cards?.shields?.includes(square);
  const unusual = hasRanks(view.rules) || hasOwnPieces(view.rules);
  const shown = stack && top && (unusual || under || shielded) && !settingUp(table) && !table.replaying;
  return (
    <div aria-live="polite" class={classes(css.root, extra)}>
      {shown && (
        <p class={css.info}>
          <Piece piece={stack} class={css.piece} />
          <span class={css.words}>
            <span>
              <b>{sentence(pieces.title(top))}</b>{" "}
              {sentences(
                under && t("table.stands-on-piece", { piece: pieces.one(under) }),
                shielded && t("table.shielded-cant-captured"),
                unusual && pieces.find(top)?.moves,
              )}{" "}
            </span>
            <i>{nextRanks(table, top).join(" ")}</i>
          </span>
          {square === table.tapped.value && (
            // A press anywhere else in the column puts this note away.
            <IconButton
              icon={CircleHelp}
              label={t("guide.show")}
              onPointerDown={(event) => event.stopPropagation()}
              onClick={() => (table.panel.value = "pieces")}
            />
          )}
        </p>
      )}
    </div>
  );
}
