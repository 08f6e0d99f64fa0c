import { Download, Table2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { errorText } from "../../api/http";
import type { GameEvent } from "../../api/types";
import { t } from "../../i18n";
import { percent } from "../../i18n/formats";
import { colourName } from "../../kit/board/pieces";
import type { Colour } from "../../kit/board/position";
import { StudyPanel } from "../../kit/table/StudyPanel";
import { scoreLine } from "../../kit/words/ending";
import { gameName } from "../../kit/words/names";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/states";
import type { Fault } from "./api";
import { FaultChip, FaultSign } from "./FaultMark";
import { Graph } from "./Graph";
import type { Review } from "./review";
import { eventOf } from "./tree";
import { faults, plainText, scoreText } from "./words";
import css from "./Summary.module.css";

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
        class={css.count}
        data-rapid
        aria-label={t("review.next-fault", { count: steps.length, colour, fault })}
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
    <table class={css.tally}>
      <thead>
        <tr>
          <td />
          {colours.map((colour) => (
            <th key={colour} scope="col">
              {colourName(colour)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">
            <FaultChip />
            {t("review.sound-choices")}
          </th>
          {colours.map((colour) => (
            <td key={colour}>{soundShare(review, colour)}</td>
          ))}
        </tr>
        {(Object.keys(faults) as Fault[]).map((fault) => (
          <tr key={fault} data-fault={fault}>
            <th scope="row">
              <FaultChip fault={fault} />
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

/** The graph's figures. */
function FiguresDialog({ review, onClose }: { review: Review; onClose: () => void }) {
  const inPawns = !review.study.rules.deck;
  return (
    <Dialog title={t("review.the-figures")} wide onClose={onClose}>
      <table class={css.figures}>
        <caption class="hint">{t("review.chances-score-expect")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("review.played")}</th>
            {inPawns && <th scope="col">{t("review.lead")}</th>}
            <th scope="col">{t("review.whites-chances")}</th>
            <th scope="col">{t("review.given-away")}</th>
            <th scope="col">{t("review.better")}</th>
          </tr>
        </thead>
        <tbody>
          {[...review.judgements.value].map(([step, { after, loss, fault, better }]) => (
            <tr key={step.index}>
              <th scope="row">
                <button
                  type="button"
                  onClick={() => {
                    void review.study.go(step);
                    onClose();
                  }}
                >
                  {plainText(eventOf(step) as GameEvent, review.study.table.view)}
                </button>{" "}
                {fault && <FaultSign fault={fault} />}
              </th>
              {inPawns && <td>{scoreText(after)}</td>}
              <td>{percent(after.expect)}</td>
              <td>{percent(loss)}</td>
              <td>{better?.events[0] && plainText(better.events[0], review.study.table.view)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

/** The game at a glance: its graph, and each player's faults. */
export function Summary({ review, result, onDownload }: { review: Review; result: string; onDownload: () => void }) {
  const [figures, setFigures] = useState(false);
  const { rules } = review.study;
  const { progress } = review;
  const error = review.error.value;
  const score = result === "*" ? "" : ` · ${scoreLine(result)}`;
  return (
    <StudyPanel class={css.summary} data-reviewed={progress === 1}>
      <header>
        <h1>{t("review.review")}</h1>
        <p class="hint">
          {progress < 1 && !error
            ? t("review.judging-percent", { percent: percent(progress) })
            : gameName(rules) + score}
        </p>
        <IconButton icon={Table2} label={t("review.show-figures-as")} onClick={() => setFigures(true)} />
      </header>
      {error !== undefined && (
        <Note tone="error">
          {errorText(error)} <Button onClick={() => review.run()}>{t("review.try-again")}</Button>
        </Note>
      )}
      <Graph review={review} />
      <Tally review={review} />
      <Button icon={Download} onClick={onDownload}>
        {t("review.download-with-lines")}
      </Button>
      {rules.deck && <p class="hint">{t("review.you-see-both")}</p>}
      {figures && <FiguresDialog review={review} onClose={() => setFigures(false)} />}
    </StudyPanel>
  );
}
