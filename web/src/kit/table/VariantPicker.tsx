import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Option } from "../../api/types";
import { t } from "../../i18n";
import { capital, classes } from "../../ui/text";
import { Piece } from "../board/Piece";
import { inColour } from "../board/pieces";
import { type Colour, locate, parseBoard } from "../board/position";
import { isSuitCard, suitCard } from "../cards/suits";
import { cardName } from "../words/names";
import { deck } from "./deckParts";
import { alongButtons } from "./keys";
import { nextQuestion, type Question } from "./state/choices";
import { drop, lift, targetsOfLifted } from "./state/moving";
import type { Table } from "./state/table";
import css from "./VariantPicker.module.css";

const titles: Record<Question, string> = {
  card: t("table.move-with-which"),
  promotion: t("table.promote-to"),
  carry: t("table.take-piece-underneath"),
  decline: t("table.take-the-rank"),
};

/** One answer to a question, as a picture and its words. */
function answerFace(table: Table, question: Question, option: Option): [ComponentChildren, string] {
  const colour = table.seat as Colour;
  const stack = parseBoard(table.view.board).get(option.from ?? "") ?? inColour(option.drop ?? "p", colour);
  const top = option.promotion ? inColour(option.promotion, colour) : stack.charAt(0);
  switch (question) {
    case "card":
      if (!option.card) return [<Piece key="free" piece={top} />, t("table.free-escape")];
      return [
        <deck.AnyCard key="card" rules={table.view.rules} name={option.card} />,
        capital(isSuitCard(option.card) ? suitCard(option.card).name : cardName(table.view, option.card)),
      ];
    case "promotion":
      return [<Piece key="new" piece={top} />, capital(table.pieces.title(top))];
    case "carry":
      return [
        <Piece key="stack" piece={option.carry ? stack : stack.charAt(0)} />,
        option.carry ? t("table.carry-it") : t("table.step-off"),
      ];
    case "decline": {
      const rank = option.decline ? undefined : option.earned?.find(({ seat }) => seat === colour)?.rank;
      const piece = rank ? table.pieces.letterOf(rank, colour) : top;
      return [<Piece key="rank" piece={piece} />, rank ? capital(table.pieces.titleOf(rank)) : t("table.decline")];
    }
  }
}

/** Asks what the board could not say about a move, one question at a time. */
export function VariantPicker({ table, variants }: { table: Table; variants: Option[] }) {
  const next = nextQuestion(table.pieces, variants);
  if (!next) return null;
  const answers = next.answers.map(
    (answer): Answer => [...answerFace(table, next.question, answer[0] as Option), () => table.choose(answer)],
  );
  return <Picker table={table} square={variants[0]?.to ?? "e4"} title={titles[next.question]} answers={answers} />;
}

/** Asks what a tap on another of the player's pieces meant, where the lifted one could go onto it. */
export function OwnPiecePicker({ table, square }: { table: Table; square: string }) {
  const position = table.position.value;
  const tapped = position.get(square) ?? "P";
  const lifted = position.get(table.selection.value.square ?? "")?.charAt(0) ?? "P";
  const swap = targetsOfLifted(table).get(square)?.[0]?.swap;
  const move = () => {
    lift(table, table.selection.value.square);
    drop(table, square);
  };
  const answers: Answer[] = [
    [<Piece key="tapped" piece={tapped} />, t("game.select-piece"), () => lift(table, square)],
    [<Piece key="moved" piece={swap ? lifted : lifted + tapped} />, t(swap ? "game.swap" : "game.stack"), move],
  ];
  // In the other half of the board, so that the piece stays in sight, and a second tap on it answers nothing.
  const across = square.charAt(0) + (table.field.value.size.rows + 1 - Number(square.charAt(1)));
  return <Picker table={table} square={across} title={t("game.own-piece")} answers={answers} />;
}

type Answer = [picture: ComponentChildren, label: string, choose: () => void];

/** A question over the board, near a square. */
function Picker({ table, square, title, answers }: { table: Table; square: string; title: string; answers: Answer[] }) {
  const panel = useRef<HTMLDivElement>(null);
  // The tap that opens the picker ends over it, and must not count as an answer.
  const pressed = useRef(false);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    return () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined);
  }, []);
  useLayoutEffect(() => panel.current?.querySelector("button")?.focus(), [title]);

  const { size } = table.field.value;
  const [column, row] = locate(square, table.bottom, size);
  return (
    <div
      class={classes(
        css.shade,
        row >= size.rows / 2 && css.low,
        column < 2 && css.left,
        column >= size.files - 2 && css.right,
      )}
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
          {answers.map(([picture, label, choose], place) => (
            <button
              key={`${place} ${label}`}
              type="button"
              aria-label={label}
              onClick={(event) => (pressed.current || event.detail === 0) && choose()}
            >
              {picture}
              {label}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
