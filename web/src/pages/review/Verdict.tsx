import type { GameEvent } from "../../api/types";
import { rich, t } from "../../i18n";
import { percent } from "../../i18n/formats";
import type { Colour } from "../../kit/board/position";
import { Prompt } from "../../kit/table/Prompt";
import { PromptBox } from "../../kit/table/PromptBox";
import type { Finished } from "../../kit/table/reviews";
import { reasonText, resultText } from "../../kit/words/ending";
import { Button } from "../../ui/Button";
import type { Judgement } from "./api";
import { ActionText } from "./MoveTree";
import type { Review } from "./review";
import { eventOf } from "./tree";
import { faults, numberOf } from "./words";
import css from "./Verdict.module.css";

/** How the player's expected score changed. */
function cost({ after, loss }: Judgement, by: Colour): string {
  const left = by === "white" ? after.expect : 1 - after.expect;
  return t("review.cost", { colour: by, before: percent(left + loss), after: percent(left) });
}

const praise = ({ loss }: Judgement) => (loss < 0.01 ? t("review.as-good-anything") : t("review.a-sound-choice"));

function standing({ after: { expect, mate } }: Judgement): string {
  const leader = expect > 0.5 ? "white" : "black";
  if (mate) return t("review.forced-win", { leader });
  const lead = Math.abs(expect - 0.5);
  if (lead < 0.06) return t("review.game-level");
  return t("review.leader", { leader, by: lead < 0.15 ? "little" : lead < 0.32 ? "some" : "much" });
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
      <PromptBox class={css.root} title={t("review.the-start-label")}>
        {t("review.step-through-game")}
      </PromptBox>
    );

  const name = (
    <bdi>
      {numberOf(event)} <ActionText event={event} />
    </bdi>
  );
  const { parent } = step;
  if (judgement?.fault && judgement.better && parent) {
    const { events } = judgement.better;
    const better = events.map(({ action }) => action);
    return (
      <PromptBox
        class={css.root}
        data-fault={judgement.fault}
        title={faults[judgement.fault].one}
        actions={<Button onClick={() => study.play(parent, better, 0)}>{t("review.show-better")}</Button>}
      >
        {rich("review.verdict", {
          move: <b>{name}</b>,
          cost: cost(judgement, event.by as Colour),
          better: (
            <b>
              <ActionText event={events[0] as GameEvent} />
            </b>
          ),
        })}
      </PromptBox>
    );
  }
  if (step === study.game.at(-1)) {
    const title = game.result === "*" ? t("review.the-last-move") : resultText({ ...table.view, result: game.result });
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
        ? t("review.not-judged-yet")
        : t("review.setup-not-judged");
  return (
    <PromptBox class={css.root} title={name}>
      {judgement ? `${praise(judgement)} ${standing(judgement)}` : unjudged}
    </PromptBox>
  );
}
