import type { ComponentChildren } from "preact";
import type { GameEvent } from "../../api/types";
import type { Arrow } from "../../kit/board/Diagram";
import type { Colour } from "../../kit/board/position";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { ActionBar } from "../../kit/table/ActionBar";
import { arrowsOf } from "../../kit/table/arrows";
import { StudyLayout } from "../../kit/table/StudyLayout";
import { compact } from "../../kit/table/state/layout";
import { settingUp } from "../../kit/table/state/moving";
import { hasRanks } from "../../kit/words/names";
import { Controls } from "./Controls";
import { FaultBadge } from "./FaultMark";
import { Hands } from "./Hands";
import { Lines, useLines } from "./Lines";
import { MoveTree } from "./MoveTree";
import type { Review } from "./review";
import { StudyNotes } from "./StudyNotes";
import type { Study } from "./study";

function firstArrow([event]: readonly GameEvent[] = [], tone?: "hint"): Arrow[] {
  return arrowsOf(event, event?.by as Colour, tone);
}

interface Props {
  title: string;
  study: Study;
  review?: Review;
  /** What an annotator wrote before the moves. */
  comment?: string | undefined;
  /** What is said of the step on the board. */
  status: ComponentChildren;
  /** The page's own panel, with its heading. */
  children: ComponentChildren;
}

/** What the review and the analysis board share: the board, the hands, the computer's lines and the moves. */
export function StudyScreen({ title, study, review, comment, status, children }: Props) {
  const { table } = study;
  const { step, position } = study.shown.value;
  const { cards } = table.view;
  const judgement = review?.judgements.value.get(step);
  const thinking = useLines(study, !review || review.progress === 1);
  const arrows = judgement?.better
    ? firstArrow(judgement.better.events)
    : firstArrow(thinking.lines?.[0]?.events, "hint");

  return (
    <StudyLayout
      title={title}
      table={table}
      ready={study.cursor.value === step && table.options.length > 0}
      arrows={arrows}
      overlay={judgement?.fault && <FaultBadge study={study} fault={judgement.fault} />}
      panels={
        <>
          {children}
          <Lines study={study} {...thinking} />
          {hasRanks(study.rules) && <AdvancedCredit short />}
        </>
      }
      status={
        <>
          {status}
          <StudyNotes study={study} />
        </>
      }
      hands={cards && position.open && <Hands table={table} cards={cards} open={position.open} />}
      actions={(cards || settingUp(table)) && !table.over && <ActionBar table={table} layout={compact} />}
      controls={<Controls study={study} />}
    >
      <MoveTree study={study} review={review} comment={comment} />
    </StudyLayout>
  );
}
