import "./graph.css";
import type { GameEvent } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { capital } from "../../ui/text";
import type { Review } from "./review";
import { eventOf, pathTo } from "./tree";
import { faults, percent, plainText, scoreText } from "./words";

/** White's expected score after each decision: the more of it is light, the better for White. It is also a slider. */
export function Graph({ review }: { review: Review }) {
  const { study } = review;
  const { game } = study;
  const judgements = review.judgements.value;
  const last = Math.max(1, game.length - 1);
  const points = game.flatMap((step, x) => {
    const judgement = judgements.get(step);
    return judgement ? [{ x, y: 100 - 100 * judgement.after.expect, fault: judgement.fault }] : [];
  });
  const reach = points.at(-1)?.x ?? 0;
  const curve = `0 ${points[0]?.y ?? 50}${points.map(({ x, y }) => `L${x} ${y.toFixed(1)}`).join("")}`;

  const onGame = pathTo(study.cursor.value).findLast((step, place) => game[place] === step) ?? study.root;
  const [place, event, judgement] = [game.indexOf(onGame), eventOf(onGame), judgements.get(onGame)];
  const spoken = `${event ? plainText(event) : "The start"}${judgement ? `, ${scoreText(judgement.after)}` : ""}`;
  const left = (x: number) => `${(100 * x) / last}%`;

  return (
    <figure class="graph">
      <div class="graph-plot">
        <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
          <rect class="graph-black" width={reach} height="100" />
          <path class="graph-white" d={`M0 100L${curve}V100z`} />
          <path class="graph-level" d={`M0 50H${last}`} />
        </svg>
        <span class="graph-cursor" style={{ left: left(place) }} />
        {points.map(
          ({ x, y, fault }) =>
            fault && <span key={x} class={`graph-dot fault-${fault}`} style={{ left: left(x), top: `${y}%` }} />,
        )}
        <input
          type="range"
          aria-label="Evaluation graph: place in the game"
          aria-valuetext={spoken}
          min={0}
          max={game.length - 1}
          value={place}
          onInput={(input) => study.go(game[input.currentTarget.valueAsNumber] ?? study.root)}
        />
      </div>
      <figcaption class="small muted">
        <span>{event ? plainText(event) : "The start"}</span>
        {judgement && <span>White's chances {percent(judgement.after.expect)}</span>}
      </figcaption>
    </figure>
  );
}

/** The graph's figures. */
export function FiguresDialog({ review, onClose }: { review: Review; onClose: () => void }) {
  const inPawns = !review.study.rules.deck;
  return (
    <Dialog title="The figures" wide onClose={onClose}>
      <table class="figures">
        <caption class="small muted">Chances are the score to expect, where a win is 100% and a draw 50%.</caption>
        <thead>
          <tr>
            <th scope="col">Played</th>
            {inPawns && <th scope="col">Lead</th>}
            <th scope="col">White's chances</th>
            <th scope="col">Given away</th>
            <th scope="col">Better</th>
          </tr>
        </thead>
        <tbody>
          {[...review.judgements.value].map(([step, { after, loss, fault, better }]) => (
            <tr key={step.index} class={fault && `fault-${fault}`}>
              <th scope="row">
                <button
                  type="button"
                  onClick={() => {
                    void review.study.go(step);
                    onClose();
                  }}
                >
                  {plainText(eventOf(step) as GameEvent)}
                </button>{" "}
                {fault && (
                  <b class="fault-sign" role="img" aria-label={fault} title={capital(fault)}>
                    {faults[fault].sign}
                  </b>
                )}
              </th>
              {inPawns && <td>{scoreText(after)}</td>}
              <td>{percent(after.expect)}</td>
              <td>{percent(loss)}</td>
              <td>{better?.events[0] && plainText(better.events[0])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
