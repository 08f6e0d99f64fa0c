import { useLayoutEffect, useRef } from "preact/hooks";
import { capital } from "../../../ui/text";
import { Piece } from "../../board/Piece";
import { inColour } from "../../board/pieces";
import { cardName } from "../../words/names";
import { optionText } from "../../words/notes";
import { alongButtons } from "../keys";
import type { Table } from "../state/table";
import css from "./CardOptions.module.css";

/** The options of a card that says "choose one", or the pieces that one may become. They lie over the board, and leave the hand in sight. */
export function CardOptions({ table }: { table: Table }) {
  const { view, seat = "white" } = table;
  const panel = useRef<HTMLDivElement>(null);
  const options = table.selection.value.folded ? [] : table.options.filter(({ kind }) => kind === "option");
  const shown = options.length > 0;
  useLayoutEffect(() => {
    // Someone who is typing goes on typing.
    if (!table.local && !document.activeElement?.matches("input"))
      panel.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [shown, view.seq]);
  if (!shown) return null;

  const title = cardName(view, view.cards?.choice?.card);
  return (
    <div ref={panel} class={css.root} role="dialog" aria-label={title} onKeyDown={alongButtons}>
      <h2>{title}</h2>
      {options.map((option) => (
        <button
          key={option.action}
          type="button"
          class={table.hint.value?.action === option.action ? css.hinted : undefined}
          data-option={option.number}
          onClick={() => table.act(option)}
        >
          {option.promotion ? <Piece piece={inColour(option.promotion, seat)} /> : <b>{option.number}</b>}{" "}
          {option.promotion
            ? capital(table.pieces.title(option.promotion))
            : optionText(view, option.answers, option.number)}
        </button>
      ))}
    </div>
  );
}
