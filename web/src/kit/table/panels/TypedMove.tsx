import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { list, sentences } from "../../../i18n/formats";
import { classes } from "../../../ui/text";
import { focusBoard } from "../keys";
import { drop, lift, mayPremove } from "../state/moving";
import type { Table } from "../state/table";
import { guessMove, matchTyped } from "../state/typed";
import { pieceGuide } from "../words/guide";
import { coveredText, pieceMoves, spokenQueries } from "../words/screenReader";
import css from "./TypedMove.module.css";

/** What came of a line. One that is `refused` stays in the field, to be corrected. */
interface Outcome {
  reply?: string;
  refused?: boolean;
}

const refusal = (reply: string): Outcome => ({ reply, refused: true });

/** A line that is no legal action: a premove, or a mistake to explain. */
function attempt(table: Table, text: string): Outcome {
  const cards = Object.keys(table.view.rules.deck?.cards ?? {});
  const move = table.seat && guessMove(table.pieces, table.field.value, table.seat, text, cards);
  if (move && mayPremove(table)) {
    lift(table, move.from);
    drop(table, move.to);
    return table.premove.value
      ? { reply: t("table.from-queued", { from: move.from, to: move.to }) }
      : refusal(t("table.text-cant-queued", { text }));
  }
  if (table.covered) return refusal(coveredText(table));
  if (table.options.length === 0) return refusal(t("table.you-nothing-play"));
  if (move) table.adviser?.refused(move);
  return refusal(
    sentences(t("table.text-not-legal", { text }), move ? pieceMoves(table, move.from) : t("table.type-moves-list")),
  );
}

function obey(table: Table, text: string): Outcome {
  const word = text.toLowerCase();
  const query = spokenQueries.find((query) => query.word === word);
  if (query) return { reply: query.read(table) };
  if (word.startsWith("info ")) return { reply: pieceGuide(table, word.slice("info ".length).trim()) };
  if (word === "info") table.panel.value = "pieces";
  else if (word === "help" || word === "?") table.panel.value = "keys";
  else if (word === "show" && table.covered) table.uncover();
  else {
    table.returnToPresent();
    const found = matchTyped(table.pieces, table.options, text);
    if (found.length === 0) return attempt(table, text);
    const moves = new Map(found.map(({ from, drop, to, san }) => [`${from ?? drop}${to}`, san ?? ""]));
    if (moves.size > 1) return refusal(t("table.could-moves", { moves: list([...moves.values()], "or") }));
    table.choose(found);
  }
  return {};
}

interface TypedMoveProps {
  table: Table;
  /** Out of sight until it has the focus, and then over the bottom of its container. */
  peek?: boolean;
  class?: string;
  /** Is offered each line first, and returns whether it has dealt with it. */
  intercept?: (text: string) => boolean;
}

/** A field for playing by name ("Nf3", "buy silver", "end") and for asking about the table ("position"). */
export function TypedMove({ table, peek, class: extra, intercept }: TypedMoveProps) {
  const [text, setText] = useState("");
  const [reply, setReply] = useState<string>();

  // A line, and its reply, may name the last player's cards.
  useLayoutEffect(() => {
    if (!table.covered) return;
    setText((typed) => ("show".startsWith(typed) ? typed : ""));
    setReply(undefined);
  }, [table.covered]);

  function submit(event: Event) {
    event.preventDefault();
    const line = text.trim();
    if (!line) return;
    const outcome = intercept?.(line) ? {} : obey(table, line);
    setReply(outcome.reply);
    if (outcome.reply) table.say(outcome.reply);
    if (outcome.refused) (event.currentTarget as HTMLFormElement).querySelector("input")?.select();
    else setText("");
  }

  return (
    <form class={classes(css.root, peek ? css.peek : extra)} onSubmit={submit}>
      {reply && <p aria-hidden="true">{reply}</p>}
      <input
        name="move"
        aria-label={t("table.type-a-move")}
        placeholder={table.view.cards ? t("table.e4-buy-silver") : t("table.type-move-or")}
        maxLength={80}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setReply(undefined);
        }}
        onKeyDown={(event) => event.key === "Escape" && focusBoard()}
        onBlur={() => setReply(undefined)}
      />
    </form>
  );
}
