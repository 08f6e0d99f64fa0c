import type { RuleBook } from "../../api/rules";
import { t } from "../../i18n";
import { Piece } from "../../kit/board/Piece";
import { piecesIn } from "../../kit/board/pieceSet";
import { inColour } from "../../kit/board/pieces";
import { formatBoard, parseField } from "../../kit/board/position";
import { BoardUnder } from "../../kit/rulebook/BoardUnder";
import { Kicker, Paper } from "./Paper";
import css from "./BoardSheets.module.css";

/** The room for a board on either size of paper, in millimetres. */
const room = { width: 184, height: 205 };

/** An empty board to play on, as large as the paper allows. */
export function BoardSheet({ book }: { book: RuleBook }) {
  const { size } = parseField(book.board);
  const square = Math.min(room.width / size.files, room.height / size.rows);
  return (
    <Paper label={t("print.board")} book={book}>
      <header>
        <Kicker>{t("print.board")}</Kicker>
        <h2>{book.title}</h2>
        <p>{t("print.board-help")}</p>
      </header>
      <div class={css.board} style={{ width: `${square * size.files}mm` }}>
        <BoardUnder rules={book.rules} board={formatBoard(new Map(), size)} coordinates />
      </div>
    </Paper>
  );
}

/** A mat for each player's captures, with a place for each kind. */
export function PocketSheet({ book }: { book: RuleBook }) {
  const kinds = piecesIn(book).kinds.filter(({ name, in_play }) => in_play && name !== "king");
  return (
    <Paper label={t("print.pockets")} book={book}>
      {(["white", "black"] as const).map((colour) => (
        <section key={colour} class={css.pocket}>
          <h2>{t("editor.pocket", { colour })}</h2>
          <p>{t("print.pocket-help")}</p>
          <div class={css.places}>
            {kinds.map(({ letter }) => (
              <div key={letter}>
                <Piece piece={inColour(letter, colour)} />
              </div>
            ))}
          </div>
        </section>
      ))}
    </Paper>
  );
}
