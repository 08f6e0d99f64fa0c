import { errorText } from "../api/http";
import { Diagram } from "../board/Diagram";
import type { PgnEntry } from "./api";

/** A tag's value without the question marks that stand for "unknown". */
function known(entry: PgnEntry, tag: string): string {
  return (entry.tags[tag] ?? "").replace(/(\.\?\?)+$/, "").replace(/^[?\s-]*$/, "");
}

const results = { "1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½", "*": "" };

export function GameRow({ entry }: { entry: PgnEntry }) {
  const { number, board, fault } = entry;
  const players = `${known(entry, "White") || "White"} – ${known(entry, "Black") || "Black"}`;
  const facts = new Set([entry.title, known(entry, "Event"), known(entry, "Date")].filter(Boolean));
  return (
    <li class="import-game">
      <div class="import-board">{board && <Diagram board={board} />}</div>
      <div class="import-facts">
        <b>
          {players} <span>{results[entry.result]}</span>
        </b>
        <span class="muted small">{[`Game ${number}`, ...facts].join(" · ")}</span>
        {fault && (
          <span class="field-error">{errorText(fault.line ? `line ${fault.line}: ${fault.cause}` : fault.cause)}</span>
        )}
      </div>
    </li>
  );
}
