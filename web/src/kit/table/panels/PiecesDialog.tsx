import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { sentence } from "../../../i18n/formats";
import { Chips } from "../../../ui/Chips";
import { capital } from "../../../ui/text";
import { Piece } from "../../board/Piece";
import { colourOf, inColour } from "../../board/pieces";
import { ownPieces } from "../../rulebook/OwnPieces";
import { RuleDiagram } from "../../rulebook/Rulebook";
import type { Table } from "../state/table";
import { nextRanks } from "../words/guide";
import { TableDialog } from "./TableDialog";
import css from "./PiecesDialog.module.css";

/** The piece that is pointed at, or else the first of the game's own. */
function firstShown(table: Table): string {
  const { pieces, view } = table;
  const { letter = "" } = ownPieces(pieces.all, view.rules)[0] ?? pieces.all.find((type) => type.in_play) ?? {};
  return table.position.value.get(table.inspected ?? "")?.charAt(0) ?? inColour(letter, table.bottom);
}

/** Any piece or rank of the game: its diagram, all its moves, and how it earns its next ranks. */
export function PiecesDialog({ table }: { table: Table }) {
  const { pieces } = table;
  const [piece, setPiece] = useState(() => firstShown(table));
  const chips = useRef<HTMLDivElement>(null);
  // A dialog gives the focus to its first chip, whichever is chosen.
  useEffect(() => chips.current?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true }), []);
  const line = pieces.line(piece);
  const type = line.at(-1);
  const options = pieces.all
    .filter((each) => each.in_play || each === type)
    .map(({ letter, title }) => ({
      value: inColour(letter, colourOf(piece)),
      label: [<Piece key="figure" piece={letter} />, capital(title)],
    }));
  return (
    <TableDialog table={table} title={t("guide.title")}>
      {type && (
        <section class={css.root} aria-live="polite">
          <figure>
            <RuleDiagram diagram={type.diagram} />
            <figcaption class="hint">{t("guide.legend")}</figcaption>
          </figure>
          <div>
            <h3>{capital(type.title)}</h3>
            <p class="hint">{t("guide.facts", { letter: type.letter, worth: type.worth })}</p>
            {line.map(({ name, title, moves }) => (
              <p key={name}>
                {line.length > 1 && <b>{sentence(title)} </b>}
                {moves}
              </p>
            ))}
            {nextRanks(table, piece).map((text) => (
              <p key={text} class={css.next}>
                {text}
              </p>
            ))}
          </div>
        </section>
      )}
      <div ref={chips}>
        <Chips label={t("guide.pieces")} options={options} chosen={[piece]} onPick={setPiece} />
      </div>
    </TableDialog>
  );
}
