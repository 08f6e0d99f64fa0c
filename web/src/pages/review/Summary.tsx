import { Table2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { errorText } from "../../api/http";
import type { Colour } from "../../kit/board/position";
import { gameName } from "../../kit/words/names";
import { Button, IconButton } from "../../ui/Button";
import { Note } from "../../ui/states";
import { capital } from "../../ui/text";
import type { Fault } from "./api";
import { FiguresDialog, Graph } from "./Graph";
import type { Review } from "./review";
import { faults, percent } from "./words";

const colours: Colour[] = ["white", "black"];

/** How many faults of one kind a player made. A press goes to the next of them. */
function Count({ review, colour, fault }: { review: Review; colour: Colour; fault: Fault }) {
  const { study } = review;
  const steps = review.by(colour, fault).map(([step]) => step);
  const next = steps.find(({ index }) => index > study.cursor.value.index) ?? steps[0];
  if (!next) return <td class="muted">0</td>;
  return (
    <td>
      <button
        type="button"
        class="tally-count"
        aria-label={`${steps.length}: go to ${capital(colour)}'s next ${fault}`}
        onClick={() => study.go(next)}
      >
        {steps.length}
      </button>
    </td>
  );
}

function soundShare(review: Review, colour: Colour): string {
  const judged = review.by(colour);
  return judged.length > 0 ? percent(judged.filter(([, { fault }]) => !fault).length / judged.length) : "–";
}

function Tally({ review }: { review: Review }) {
  return (
    <table class="tally">
      <thead>
        <tr>
          <td />
          {colours.map((colour) => (
            <th key={colour} scope="col">
              {capital(colour)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">
            <span class="fault-chip" aria-hidden="true">
              ✓
            </span>
            Sound choices
          </th>
          {colours.map((colour) => (
            <td key={colour}>{soundShare(review, colour)}</td>
          ))}
        </tr>
        {(Object.keys(faults) as Fault[]).map((fault) => (
          <tr key={fault} class={`fault-${fault}`}>
            <th scope="row">
              <span class="fault-chip" aria-hidden="true">
                {faults[fault].sign}
              </span>
              {faults[fault].many}
            </th>
            {colours.map((colour) => (
              <Count key={colour} review={review} colour={colour} fault={fault} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The game at a glance: its graph, and each player's faults. */
export function Summary({ review, result }: { review: Review; result: string }) {
  const [figures, setFigures] = useState(false);
  const { rules } = review.study;
  const { progress } = review;
  const error = review.error.value;
  const score = result === "*" ? "" : ` · ${result.replaceAll("1/2", "½").replace("-", "–")}`;
  return (
    <section class="study-panel stack" data-reviewed={progress === 1}>
      <header>
        <h1>Review</h1>
        <p class="small muted">{progress < 1 && !error ? `Judging… ${percent(progress)}` : gameName(rules) + score}</p>
        <IconButton icon={Table2} label="Show the figures as a table" onClick={() => setFigures(true)} />
      </header>
      {error !== undefined && (
        <Note tone="error">
          {errorText(error)} <Button onClick={() => review.run()}>Try again</Button>
        </Note>
      )}
      <Graph review={review} />
      <Tally review={review} />
      {rules.deck && (
        <p class="small muted">You see both hands, but each choice is judged on what its player could know.</p>
      )}
      {figures && <FiguresDialog review={review} onClose={() => setFigures(false)} />}
    </section>
  );
}
