import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { errorText } from "../../api/http";
import { type PgnEntry, readGame } from "../../api/pgn";
import { isolate, t } from "../../i18n";
import { Diagram } from "../../kit/board/Diagram";
import { WithPieces, withStandard } from "../../kit/board/pieceSet";
import { holdGame } from "../../kit/table/reviews";
import { scoreLine } from "../../kit/words/ending";
import { Button } from "../../ui/Button";
import { toastError } from "../../ui/toast";
import css from "./GameRow.module.css";

/** A tag's value without the question marks that stand for "unknown". */
function known(entry: PgnEntry, tag: string): string {
  return (entry.tags[tag] ?? "").replace(/(\.\?\?)+$/, "").replace(/^[?\s-]*$/, "");
}

const faultText = ({ line, cause }: NonNullable<PgnEntry["fault"]>) =>
  errorText(line ? t("import.fault-at", { line, cause }) : cause);

function ReviewButton({ entry, pgn }: { entry: PgnEntry; pgn: string }) {
  const { route } = useLocation();
  const [busy, setBusy] = useState(false);

  async function open() {
    setBusy(true);
    try {
      const { rules, record, moves, comment, stop, tags, result, file_rules } = await readGame(pgn);
      const names = { white: known(entry, "White"), black: known(entry, "Black") };
      // A review shows null moves and play past a draw, and stops only at cards that are hidden.
      const cut = moves.some(({ action }) => action === "shuffle") ? stop : entry.fault?.cause;
      const ending = cut && errorText(t("import.cut", { cause: cut }));
      const file = { rules: file_rules, tags, result: cut ? "*" : result };
      route(
        holdGame({ rules, actions: record, names, result: cut ? "*" : entry.result, ending, moves, comment, file }),
      );
    } catch (error) {
      toastError(error);
      setBusy(false);
    }
  }

  return (
    <Button aria-label={t("import.review-game", { number: entry.number })} disabled={busy} onClick={open}>
      {t("import.review")}
    </Button>
  );
}

export function GameRow({ entry }: { entry: PgnEntry }) {
  const { number, board, fault } = entry;
  const players = `${isolate(known(entry, "White") || t("import.white"))} – ${isolate(known(entry, "Black") || t("import.black"))}`;
  const facts = new Set([entry.title, known(entry, "Event"), known(entry, "Date")].filter(Boolean));
  return (
    <li class={css.root}>
      <div class={css.board}>
        <WithPieces pieces={withStandard(entry.pieces)}>
          {board && <Diagram board={board} holes={entry.holes} />}
        </WithPieces>
      </div>
      <div class={css.facts}>
        <b>
          {players} <span>{scoreLine(entry.result)}</span>
        </b>
        <span class="hint">
          {[t("import.game", { number }), ...facts].map((fact = "") => isolate(fact)).join(" · ")}
        </span>
        {fault && <span class="field-error">{faultText(fault)}</span>}
        {entry.warnings?.map(faultText).map((text) => (
          <span key={text} class={css.warning}>
            {text}
          </span>
        ))}
      </div>
      {entry.pgn && <ReviewButton entry={entry} pgn={entry.pgn} />}
    </li>
  );
}
