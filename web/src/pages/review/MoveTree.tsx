import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../../api/types";
import type { Colour } from "../../kit/board/position";
import { cardAction, MoveText } from "../../kit/table/panels/MoveList";
import { playerName } from "../../kit/words/names";
import { classes } from "../../ui/text";
import type { Review } from "./review";
import type { Study } from "./study";
import { eventOf, lineFrom, type Step } from "./tree";
import { faults, numberOf } from "./words";

interface Props {
  study: Study;
  review: Review | undefined;
}

/** An action as the move list writes it, with any cards. */
export function ActionText({ event }: { event: GameEvent }) {
  const move = <MoveText event={event} />;
  return <span class="action-text">{event.kind === "move" && !event.card ? move : cardAction(event, move)}</span>;
}

const own = (step: Step) => eventOf(step) as GameEvent;

/** The lines that could have been played in place of a step of the line being written. */
const alternatives = (step: Step) => (step.parent?.children[0] === step ? step.parent.children.slice(1) : []);

function Move({ study, review, step, numbered }: Props & { step: Step; numbered?: boolean }) {
  const fault = review?.judgements.value.get(step)?.fault;
  return (
    <button
      type="button"
      class={classes("move", fault && `fault-${fault}`)}
      aria-current={study.cursor.value === step}
      onClick={() => study.go(step)}
    >
      {numbered && <small>{numberOf(own(step))}</small>}
      <ActionText event={own(step)} />
      {fault ? (
        <b class="fault-sign" role="img" aria-label={fault}>
          {faults[fault].sign}
        </b>
      ) : (
        step.glyph
      )}
    </button>
  );
}

function Variation({ first, ...props }: Props & { first: Step }) {
  return lineFrom(first).map((step, place, line) => {
    const [event, before] = [own(step), line[place - 1]];
    const numbered =
      !before || alternatives(before).length > 0 || (event.by !== own(before).by && event.by === "white");
    return (
      <Fragment key={place}>
        <Move {...props} step={step} numbered={numbered} />
        <Aside {...props} step={step} />
      </Fragment>
    );
  });
}

/** A step's comment and its alternatives. */
function Aside({ step, ...props }: Props & { step: Step }) {
  return (
    <>
      {step.comment && <p class="tree-comment">{step.comment}</p>}
      {alternatives(step).map((first) => (
        <div key={first.actions[0]} class="tree-variation">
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
  const { by, turn } = own(steps[0]);
  const moves = steps.map((step) => <Move key={step.index} {...props} step={step} />);
  const aside = <Aside {...props} step={steps.at(-1) ?? steps[0]} />;
  if (!props.study.rules.deck) {
    return (
      <li class="move-row">
        <span class="move-number">{turn || ""}</span>
        {by === "black" && <span class="move">…</span>}
        {moves}
        {aside}
      </li>
    );
  }
  return (
    <li class="log-turn">
      <p class="log-who">
        <span class={`log-side log-${by}`} />
        <bdi>{playerName(props.study.table.view, by as Colour)}</bdi>
        <span>{turn > 0 ? `turn ${turn}` : "setup"}</span>
      </p>
      {moves}
      {aside}
    </li>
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
    <section ref={box} class={classes("moves tree", rows.length === 0 && "moves-empty")} aria-label="Moves">
      {study.root.comment && <p class="tree-comment">{study.root.comment}</p>}
      {rows.length === 0 ? (
        <p>No moves yet.</p>
      ) : (
        <ol class="plain-list">
          {rows.map((steps) => (
            <Row key={steps[0].index} {...props} steps={steps} />
          ))}
        </ol>
      )}
    </section>
  );
}
