import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../../api/types";
import { t } from "../../i18n";
import type { Colour } from "../../kit/board/position";
import { bySide, cardAction, MoveBox, MoveButton, MoveRow, MoveText, Notes } from "../../kit/table/panels/MoveRows";
import { turnOwner } from "../../kit/table/state/history";
import { notesTold } from "../../kit/table/words/events";
import { playerName } from "../../kit/words/names";
import { classes } from "../../ui/text";
import { FaultSign } from "./FaultMark";
import type { Review } from "./review";
import type { Study } from "./study";
import { alternatives, eventOf, lineFrom, type Step } from "./tree";
import { commentText, faults, marksText, numberOf } from "./words";
import css from "./MoveTree.module.css";

interface Props {
  study: Study;
  review: Review | undefined;
}

/** An action as the move list writes it, with any cards. */
export function ActionText({ event }: { event: GameEvent }) {
  const move = <MoveText event={event} />;
  return <span class={css.actionText}>{event.kind === "move" && !event.card ? move : cardAction(event, move)}</span>;
}

const own = (step: Step) => eventOf(step) as GameEvent;

const textBefore = ({ notes }: Step) => commentText(notes[0]?.before);

const textAfter = ({ notes }: Step) =>
  commentText(...notes.flatMap(({ before, comment }, place) => (place > 0 ? [before, comment] : comment)));

const hasAside = (step: Step) => !!textAfter(step) || alternatives(step).length > 0;

function Comment({ text }: { text: string }) {
  return text ? (
    <p class={css.comment} dir="auto">
      {text}
    </p>
  ) : null;
}

function Move({
  study,
  review,
  step,
  numbered,
  compact,
}: Props & { step: Step; numbered?: boolean; compact?: boolean }) {
  const marks = marksText(step);
  const fault = review?.judgements.value.get(step)?.fault;
  return (
    <MoveButton
      compact={compact}
      class={classes(!compact && study.rules.deck && css.spaced)}
      aria-current={study.cursor.value === step}
      onClick={() => study.go(step)}
    >
      {numbered && <small>{numberOf(own(step))}</small>}
      <ActionText event={own(step)} />
      {/* The same sign twice would read as a graver one. */}
      {marks && marks !== (fault && faults[fault].sign) && <span dir="ltr">{marks}</span>}
      {fault && <FaultSign fault={fault} />}
    </MoveButton>
  );
}

function Variation({ first, ...props }: Props & { first: Step }) {
  const steps = lineFrom(first).map((step, place, line) => {
    const [event, before] = [own(step), line[place - 1]];
    const numbered = !before || hasAside(before) || (event.by !== own(before).by && event.by === "white");
    return (
      <Fragment key={place}>
        <Comment text={textBefore(step)} />
        <Move {...props} step={step} numbered={numbered} compact />
        <Aside {...props} step={step} />
      </Fragment>
    );
  });
  return (
    <div class={css.variation} dir={props.study.rules.deck ? undefined : "ltr"}>
      {steps}
    </div>
  );
}

/** A step's comment and its alternatives; after a game's last step, also what was tried from there. */
function Aside({ step, ...props }: Props & { step: Step }) {
  const beyond = step === props.study.game.at(-1) ? step.children.slice(0, 1) : [];
  return (
    <>
      <Comment text={textAfter(step)} />
      {[...alternatives(step), ...beyond].map((first, place) => (
        <Variation key={place} {...props} first={first} />
      ))}
    </>
  );
}

/** Splits the main line into moves, or with cards into turns. An aside ends its row. */
function rowsOf({ mainLine, rules }: Study): [Step, ...Step[]][] {
  const key = (step: Step) => `${own(step).turn}${rules.deck ? turnOwner(own(step)) : ""}`;
  const rows: [Step, ...Step[]][] = [];
  for (const step of mainLine.slice(1)) {
    const last = rows.at(-1)?.at(-1);
    if (last && key(last) === key(step) && !hasAside(last) && !textBefore(step)) rows.at(-1)?.push(step);
    else rows.push([step]);
  }
  return rows;
}

function Row({ steps, ...props }: Props & { steps: [Step, ...Step[]] }) {
  const { rules, table } = props.study;
  const first = own(steps[0]);
  const move = (step: Step) => <Move key={step.index} {...props} step={step} />;
  const notes = ({ events }: Step) => (
    <Notes
      key="notes"
      text={notesTold(
        table.view,
        events.flatMap((event) => event.notes ?? []),
      )}
    />
  );
  return (
    <>
      {textBefore(steps[0]) && (
        <li>
          <Comment text={textBefore(steps[0])} />
        </li>
      )}
      <MoveRow first={first} player={rules.deck && playerName(table.view, turnOwner(first) as Colour)}>
        {rules.deck
          ? steps.map((step) => [move(step), notes(step)])
          : bySide(steps.map((step) => [own(step), move(step)]))}
        <Aside {...props} step={steps.at(-1) ?? steps[0]} />
      </MoveRow>
    </>
  );
}

/** The main line, with each fault marked, and the variations under the moves that they replace. */
export function MoveTree({ comment, ...props }: Props & { comment: string | undefined }) {
  const { study } = props;
  const box = useRef<HTMLElement>(null);
  const rows = rowsOf(study);
  const empty = study.root.children.length === 0;

  useLayoutEffect(() => {
    const list = box.current;
    const current = list?.querySelector<HTMLElement>('[aria-current="true"]');
    if (list) list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
  }, [study.cursor.value, study.revision.value]);

  return (
    <MoveBox ref={box} class={css.root} framed empty={empty} aria-label={t("review.moves")}>
      <Comment text={commentText(comment, textBefore(study.root))} />
      <Aside {...props} step={study.root} />
      {empty ? (
        <p>{t("review.no-moves-yet")}</p>
      ) : (
        <ol>
          {rows.map((steps) => (
            <Row key={steps[0].index} {...props} steps={steps} />
          ))}
        </ol>
      )}
    </MoveBox>
  );
}
