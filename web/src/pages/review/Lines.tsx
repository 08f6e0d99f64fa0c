import { useEffect, useRef, useState } from "preact/hooks";
import { errorText } from "../../api/http";
import { t } from "../../i18n";
import { MoveButton } from "../../kit/table/panels/MoveRows";
import { StudyPanel } from "../../kit/table/StudyPanel";
import { bind, Switch } from "../../ui/fields";
import { sleep } from "../../ui/motion";
import { stored } from "../../ui/stored";
import { classes } from "../../ui/text";
import { type Line, readLines } from "./api";
import { ActionText } from "./MoveTree";
import type { Study } from "./study";
import { recordAt, type Step } from "./tree";
import { numberOf, scoreText } from "./words";
import css from "./Lines.module.css";

const wanted = stored("lines", true);

/** How long a position must stay on the board before it gets a quick search, and then a deep one. */
const delays = { quick: 120, deep: 700 };

const whiteScores: Record<string, number> = { "1-0": 1, "0-1": 0 };

interface Thinking {
  lines?: Line[] | undefined;
  error?: unknown;
}

/** The computer's lines for the step on the board: a quick search first, then a deep one if that is allowed. */
export function useLines(study: Study, mayDeepen: boolean): Thinking {
  const { step } = study.shown.value;
  const on = wanted.value;
  const [found, setFound] = useState<Thinking & { step?: Step }>({});

  useEffect(() => {
    if (!on) return;
    const controller = new AbortController();
    const { signal } = controller;
    async function look(wait: number, deep: boolean) {
      await sleep(wait);
      setFound({ step, lines: await readLines({ rules: study.rules, actions: recordAt(step), deep }, signal) });
    }
    look(delays.quick, false)
      .then(() => (mayDeepen ? look(delays.deep, true) : undefined))
      .catch((error: unknown) => signal.aborted || setFound({ step, error }));
    return () => controller.abort();
  }, [step, on, mayDeepen]);

  return on && found.step === step ? found : {};
}

function LineRow({ study, line }: { study: Study; line: Line }) {
  const actions = line.events.map(({ action }) => action);
  return (
    <li>
      <b class={classes(css.score, line.expect < 0.5 && css.scoreBlack)}>{scoreText(line)}</b>
      <span class={css.moves} dir={study.rules.deck ? undefined : "ltr"}>
        {line.events.slice(0, 6).map((event, place) => (
          <MoveButton
            key={place}
            compact
            onClick={() => study.play(study.shown.value.step, actions.slice(0, place + 1))}
          >
            {!study.rules.deck && (place === 0 || (event.by === "white" && line.events[place - 1]?.by !== "white")) && (
              <small>{numberOf(event)}</small>
            )}
            <ActionText event={event} />
          </MoveButton>
        ))}
      </span>
    </li>
  );
}

export function Lines({ study, lines, error }: Thinking & { study: Study }) {
  const { active, over, view } = study.table;
  const best = lines?.[0];
  // The bar stays where it was while the computer thinks.
  const bar = useRef(0.5);
  bar.current = over ? (whiteScores[view.result] ?? 0.5) : lines ? (best?.expect ?? 0.5) : bar.current;
  const lead = ["lose-all", "race"].includes(study.rules.chess.goal) ? t("variant.lead") : t("review.whites-lead-in");
  const help = study.rules.deck
    ? t("review.chances-as", { colour: active })
    : [lead, best?.depth && t("review.depth", { depth: best.depth })].filter(Boolean).join(" · ");
  const idle = over ? t("review.game-over") : lines ? t("review.there-lines-once") : t("review.thinking");
  return (
    <StudyPanel class={css.root} aria-label={t("review.the-computers-lines")}>
      <Switch label={t("review.the-computers-lines")} help={help} {...bind(wanted)} />
      {wanted.value && (
        <>
          <div class={css.balance} style={{ "--white": `${100 * bar.current}%` }} />
          <ol>
            {lines?.map((line) => (
              <LineRow key={line.events[0]?.action} study={study} line={line} />
            ))}
            {!best && <li class={error ? "field-error" : "hint"}>{error ? errorText(error) : idle}</li>}
          </ol>
        </>
      )}
    </StudyPanel>
  );
}
