import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Option } from "../../api/types";
import { capital, classes } from "../../ui/text";
import { Piece } from "../board/Piece";
import { inColour, pieceName, type Rank, ranks } from "../board/pieces";
import { type Colour, locate, parseBoard } from "../board/position";
import { AnyCard } from "../cards/AnyCard";
import { cardName } from "../words/names";
import { alongButtons } from "./keys";
import { nextQuestion, type Question } from "./state/choices";
import { lift } from "./state/moving";
import type { Table } from "./state/table";
import css from "./VariantPicker.module.css";

const titles: Record<Question, string> = {
  card: "Move with which card?",
  promotion: "Promote to",
  carry: "Take the piece underneath along?",
  decline: "Take the rank?",
};

/** One answer to a question, as a picture and its words. */
function answerFace(table: Table, question: Question, option: Option): [ComponentChildren, string] {
  const colour = table.seat as Colour;
  const stack = parseBoard(table.view.board).get(option.from ?? "") ?? "P";
  const top = option.promotion ? inColour(option.promotion, colour) : stack.charAt(0);
  switch (question) {
    case "card":
      if (!option.card) return [<Piece key="free" piece={top} />, "Free escape"];
      return [
        <AnyCard key="card" rules={table.view.rules} name={option.card} />,
        capital(cardName(option.card).replace("the ", "")),
      ];
    case "promotion":
      return [<Piece key="new" piece={top} />, capital(pieceName(top))];
    case "carry":
      return [
        <Piece key="stack" piece={option.carry ? stack : stack.charAt(0)} />,
        option.carry ? "Carry it" : "Step off",
      ];
    case "decline": {
      const rank = option.earned?.find(({ seat }) => seat === colour)?.rank as Rank | undefined;
      const piece = rank ? inColour(ranks[rank].letter, colour) : top;
      return [<Piece key="rank" piece={piece} />, rank ? capital(rank) : "Decline"];
    }
  }
}

/** Asks what the board could not say about a move, one question at a time, near the move's square. */
export function VariantPicker({ table, variants }: { table: Table; variants: Option[] }) {
  const panel = useRef<HTMLDivElement>(null);
  // The tap that opens the picker ends over it, and must not count as an answer.
  const pressed = useRef(false);
  const next = nextQuestion(variants);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    return () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined);
  }, []);
  useLayoutEffect(() => panel.current?.querySelector("button")?.focus(), [variants]);

  if (!next) return null;
  const [column, row] = locate(variants[0]?.to ?? "e4", table.bottom);
  const title = titles[next.question];
  return (
    <div
      class={classes(css.shade, row > 3 && css.low, column < 2 && css.left, column > 5 && css.right)}
      onPointerDown={(event) => event.target === event.currentTarget && lift(table, undefined)}
    >
      <div
        ref={panel}
        class={css.root}
        role="dialog"
        aria-label={title}
        onPointerDown={() => (pressed.current = true)}
        onKeyDown={alongButtons}
      >
        <h2>{title}</h2>
        <div>
          {next.answers.map((answer) => {
            const [picture, label] = answerFace(table, next.question, answer[0] as Option);
            return (
              <button
                key={label}
                type="button"
                aria-label={label}
                onClick={(event) => (pressed.current || event.detail === 0) && table.choose(answer)}
              >
                {picture}
                {label}
              </button>
            );
          })}
        </div>
      </div>
    </div>
  );
}
