import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../../api/types";
import type { Colour } from "../../kit/board/position";
import { cardAction, MoveBox, MoveButton, MoveRow, MoveText } from "../../kit/table/panels/MoveRows";
import { playerName } from "../../kit/words/names";
import { classes } from "../../ui/text";
import { FaultSign } from "./FaultMark";
import type { Review } from "./review";
import type { Study } from "./study";
import { eventOf, lineFrom, type Step } from "./tree";
import { numberOf } from "./words";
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

/** The lines that could have been played in place of a step of the line being written. */
const alternatives = (step: Step) => (step.parent?.children[0] === step ? step.parent.children.slice(1) : []);

function Move({
  study,
  review,
  step,
  numbered,
  compact,
}: Props & { step: Step; numbered?: boolean; compact?: boolean }) {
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
      {fault ? <FaultSign fault={fault} /> : step.glyph}
    </MoveButton>
  );
}

function Variation({ first, ...props }: Props & { first: Step }) {
  return lineFrom(first).map((step, place, line) => {
    const [event, before] = [own(step), line[place - 1]];
    const numbered =
      !before || alternatives(before).length > 0 || (event.by !== own(before).by && event.by === "white");
    return (
      <Fragment key={place}>
        <Move {...props} step={step} numbered={numbered} compact />
        <Aside {...props} step={step} />
      </Fragment>
    );
  });
}

/** A step's comment and its alternatives. */
function Aside({ step, ...props }: Props & { step: Step }) {
  return (
    <>
      {step.comment && <p class={css.comment}>{step.comment}</p>}
      {alternatives(step).map((first) => (
        <div key={first.actions[0]} class={css.variation}>
          <Variation {...props} first={first} />
        </div>
      ))}
    </>
  );
}

/** Splits the main line into moves, or with cards into turns. An aside ends its row. */
function rowsOf({ root, rules }: Study): [Step, ...Step[]][] {
  const key = (step: Step) => `${own(step).turn}${rules.deck ? own(step).by : ""}`;
  const rows: [Step, ...Step[]][] = [];
  for (const step of lineFrom(root).slice(1)) {
    const last = rows.at(-1)?.at(-1);
    if (last && key(last) === key(step) && !last.comment && alternatives(last).length === 0) rows.at(-1)?.push(step);
    else rows.push([step]);
  }
  return rows;
}

function Row({ steps, ...props }: Props & { steps: [Step, ...Step[]] }) {
  const { rules, table } = props.study;
  const first = own(steps[0]);
  return (
    <MoveRow first={first} player={rules.deck && playerName(table.view, first.by as Colour)}>
      {steps.map((step) => (
        <Move key={step.index} {...props} step={step} />
      ))}
      <Aside {...props} step={steps.at(-1) ?? steps[0]} />
    </MoveRow>
  );
}

/** The main line, with each fault marked, and the variations under the moves that they replace. */
export function MoveTree(props: Props) {
  const { study } = props;
  const box = useRef<HTMLElement>(null);
  const rows = rowsOf(study);

  useLayoutEffect(() => {
    const list = box.current;
    const current = list?.querySelector<HTMLElement>('[aria-current="true"]');
    if (list) list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
  }, [study.cursor.value, study.revision.value]);

  return (
    <MoveBox ref={box} class={css.root} framed empty={rows.length === 0} aria-label="Moves">
      {study.root.comment && <p class={css.comment}>{study.root.comment}</p>}
      {rows.length === 0 ? (
        <p>No moves yet.</p>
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
