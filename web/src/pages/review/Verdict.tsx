import type { GameEvent } from "../../api/types";
import { t } from "../../i18n";
import type { Colour } from "../../kit/board/position";
import { Prompt } from "../../kit/table/Prompt";
import { PromptBox } from "../../kit/table/PromptBox";
import type { Finished } from "../../kit/table/reviews";
import { reasonText, resultText } from "../../kit/words/ending";
import { Button } from "../../ui/Button";
import { capital } from "../../ui/text";
import type { Judgement } from "./api";
import { ActionText } from "./MoveTree";
import type { Review } from "./review";
import { eventOf } from "./tree";
import { faults, numberOf, percent } from "./words";
import css from "./Verdict.module.css";

/** How the player's expected score changed. */
function cost({ after, loss }: Judgement, by: Colour): string {
  const left = by === "white" ? after.expect : 1 - after.expect;
  return `${capital(by)}'s chances fall from ${percent(left + loss)} to ${percent(left)}.`;
}

const praise = ({ loss }: Judgement) => (loss < 0.01 ? "As good as anything the computer found." : "A sound choice.");

function standing({ after: { expect, mate } }: Judgement): string {
  const leader = expect > 0.5 ? "White" : "Black";
  if (mate) return `${leader} can force a win.`;
  const lead = Math.abs(expect - 0.5);
  if (lead < 0.06) return "The game is level.";
  return `${leader} is ${lead < 0.15 ? "slightly better" : lead < 0.32 ? "better" : "winning"}.`;
}

/** What the computer makes of the step on the board, with the better move where there was one. */
export function Verdict({ review, game }: { review: Review; game: Finished }) {
  const { study } = review;
  const { table } = study;
  const { step } = study.shown.value;
  const event = eventOf(step);
  const judgement = review.judgements.value.get(step);
  const { card, pile } = table.selection.value;

  if (card || pile || !study.game.includes(step)) return <Prompt table={table} />;
  if (!event)
    return (
      <PromptBox class={css.root} title="The start">
        Step through the game, or pick a point on the graph. Make a move to try another line.
      </PromptBox>
    );

  const name = [`${numberOf(event)} `, <ActionText key="action" event={event} />];
  const { parent } = step;
  if (judgement?.fault && judgement.better && parent) {
    const { events } = judgement.better;
    const better = events.map(({ action }) => action);
    return (
      <PromptBox
        class={css.root}
        data-fault={judgement.fault}
        title={faults[judgement.fault].one}
        actions={<Button onClick={() => study.play(parent, better, 0)}>Show better</Button>}
      >
        <b>{name}</b>: {cost(judgement, event.by as Colour)} Better:{" "}
        <b>
          <ActionText event={events[0] as GameEvent} />
        </b>
      </PromptBox>
    );
  }
  if (step === study.game.at(-1)) {
    const title = game.result === "*" ? "The last move" : resultText({ ...table.view, result: game.result });
    return (
      <PromptBox class={css.root} tone="over" title={title}>
        {game.ending ?? reasonText(table.view)}
      </PromptBox>
    );
  }
  const unjudged =
    step.index >= review.actions.length
      ? t("review.beyond-judging")
      : event.turn > 0
        ? "Not judged yet."
        : "The setup is not judged.";
  return (
    <PromptBox class={css.root} title={name}>
      {judgement ? `${praise(judgement)} ${standing(judgement)}` : unjudged}
    </PromptBox>
  );
}
