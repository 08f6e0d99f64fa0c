import "../../kit/table/game.css";
import "../../kit/table/prompt.css";
import "./marks.css";
import "../../kit/table/study.css";
import type { ComponentChildren } from "preact";
import type { GameEvent } from "../../api/types";
import type { Arrow } from "../../kit/board/Diagram";
import { locate, opposite } from "../../kit/board/position";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { Page } from "../../kit/shell/Page";
import { ActionBar } from "../../kit/table/ActionBar";
import { Announcer } from "../../kit/table/Announcer";
import { BoardArea } from "../../kit/table/BoardArea";
import { PieceInfo } from "../../kit/table/PieceInfo";
import { PlayerBar } from "../../kit/table/PlayerBar";
import { Sheets } from "../../kit/table/panels/Sheets";
import { TypedMove } from "../../kit/table/panels/TypedMove";
import { compact } from "../../kit/table/state/layout";
import { choosingVeterans } from "../../kit/table/state/moving";
import { hasRanks } from "../../kit/words/names";
import { classes } from "../../ui/text";
import type { Fault } from "./api";
import { Controls } from "./Controls";
import { Hands } from "./Hands";
import { Lines, useLines } from "./Lines";
import { MoveTree } from "./MoveTree";
import type { Review } from "./review";
import type { Study } from "./study";
import { eventOf } from "./tree";
import { faults } from "./words";

function arrowsOf(event: GameEvent | undefined, tone?: "hint"): Arrow[] {
  const to = event?.castle?.king_to ?? event?.to;
  return to ? [{ from: event?.from ?? to, to, tone }] : [];
}

/** The sign of a fault, on the corner of the square that the piece went to. */
function Badge({ study, fault }: { study: Study; fault: Fault }) {
  const event = eventOf(study.shown.value.step);
  const square = event?.castle?.king_to ?? event?.to;
  if (!square) return null;
  const [x, y] = locate(square, study.table.bottom);
  const style = { left: `${Math.min(x + 0.9, 7.78) * 12.5}%`, top: `${Math.max(y + 0.1, 0.22) * 12.5}%` };
  return (
    <span class={`fault-badge fault-${fault}`} style={style} aria-hidden="true">
      {faults[fault].sign}
    </span>
  );
}

interface Props {
  title: string;
  study: Study;
  review?: Review;
  /** What is said of the step on the board. */
  status: ComponentChildren;
  /** The page's own panel, with its heading. */
  children: ComponentChildren;
}

/** What the review and the analysis board share: the board, the hands, the computer's lines and the moves. */
export function StudyScreen({ title, study, review, status, children }: Props) {
  const { table } = study;
  const { step, position } = study.shown.value;
  const { cards } = table.view;
  const judgement = review?.judgements.value.get(step);
  const thinking = useLines(study, !review || review.progress === 1);
  const arrows = judgement?.better
    ? arrowsOf(judgement.better.events[0])
    : arrowsOf(thinking.lines?.[0]?.events[0], "hint");

  return (
    <Page title={title} width="full" class={classes("study", cards && "study-cards")}>
      <div class="study-board" data-ready={study.cursor.value === step && table.options.length > 0}>
        <PlayerBar table={table} colour={opposite(table.bottom)} place="top" />
        <BoardArea table={table} arrows={arrows}>
          {judgement?.fault && <Badge study={study} fault={judgement.fault} />}
        </BoardArea>
        <PlayerBar table={table} colour={table.bottom} place="bottom" />
      </div>
      <div class="study-left">
        {children}
        <Lines study={study} {...thinking} />
        {hasRanks(study.rules) && <AdvancedCredit short />}
      </div>
      <div class="study-right" onPointerDown={() => (table.pointed.value = undefined)}>
        <div class="study-status">{status}</div>
        {cards && position.open && <Hands table={table} cards={cards} open={position.open} />}
        {(cards || choosingVeterans(table)) && !table.over && <ActionBar table={table} layout={compact} />}
        <TypedMove table={table} />
        <MoveTree study={study} review={review} />
        <PieceInfo table={table} />
        <Controls study={study} fixed={review ? study.game : []} />
      </div>
      <Sheets table={table} layout={compact} />
      <Announcer table={table} />
    </Page>
  );
}
