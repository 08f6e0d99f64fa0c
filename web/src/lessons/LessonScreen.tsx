import "../game/game.css";
import "../game/player-bar.css";
import "../game/prompt.css";
import "./lesson.css";
import { ArrowLeft, ArrowRight, CircleCheck, Lightbulb, RotateCcw } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { ActionBar } from "../game/ActionBar";
import { Announcer } from "../game/Announcer";
import { Hand } from "../game/deck/Hand";
import { Supply } from "../game/deck/Supply";
import { Sheets } from "../game/panels/Sheets";
import { playSound, soundOf } from "../game/sounds";
import { layoutFor } from "../game/state/layout";
import { choosingVeterans } from "../game/state/moving";
import { AdvancedCredit } from "../shell/Credit";
import { Header } from "../shell/Header";
import { useTitle } from "../shell/Page";
import { Button, IconButton, LinkButton } from "../ui/Button";
import { classes } from "../ui/text";
import { type Course, lessonAddress } from "./course";
import { LessonBoard } from "./LessonBoard";
import type { Run } from "./run";

function Speech({ run }: { run: Run }) {
  const { say, task, done, star } = run.step;
  const remark = run.remark.value?.text;
  if (run.phase.value === "done") {
    return (
      <div class="lesson-speech lesson-speech-done" role="status">
        <p class="lesson-verdict">
          <CircleCheck aria-hidden="true" />{" "}
          {run.finished ? "Lesson complete" : done ? "Well done" : "Refused, and here is why"}
        </p>
        <p>{remark ?? done}</p>
      </div>
    );
  }
  return (
    <div class="lesson-speech" role="status">
      <p class={classes(remark && "lesson-remark")}>{remark || say}</p>
      <p class="lesson-task">
        {task} {star && <span class="sr-only">The star is on {star}.</span>}
      </p>
    </div>
  );
}

/** The way on from a step that is done. It takes the focus, so that Enter is enough. */
function Onward({ run, course }: { run: Run; course: Course }) {
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => bar.current?.querySelector<HTMLElement>(".button-primary")?.focus({ preventScroll: true }), []);
  const next = course.lessons[course.lessons.indexOf(run.lesson) + 1];
  return (
    <div class="action-bar" ref={bar}>
      {run.finished ? (
        <LinkButton
          variant="primary"
          icon={ArrowRight}
          href={next ? lessonAddress(next) : `/play?rules=${course.base}`}
        >
          {next ? `Next: ${next.title}` : `Play ${course.name}`}
        </LinkButton>
      ) : (
        <Button variant="primary" icon={ArrowRight} onClick={() => run.next()}>
          Continue
        </Button>
      )}
    </div>
  );
}

/** A lesson, laid out as a game is and with a game's own board, hand and piles. */
export function LessonScreen({ run, course, onRestart }: { run: Run; course: Course; onRestart: () => void }) {
  const { table, lesson } = run;
  const { cards } = table.view;
  const layout = layoutFor(cards !== undefined);
  const header = layout.shape === "wide";
  const phase = run.phase.value;
  useTitle(lesson.title);
  useEffect(
    () =>
      table.listen((event) => {
        const sound = soundOf(event);
        if (sound) playSound(sound);
      }),
    [table],
  );

  return (
    <div class={classes("game-screen", header && "game-with-header")}>
      {header && <Header />}
      <main
        class={classes("game lesson", `game-${layout.shape}`, cards ? "game-cards" : "game-plain")}
        data-ending={table.view.reason}
        data-step={`${lesson.id} ${run.index.value} ${phase}`}
      >
        <div class="lesson-title">
          <a class="button button-quiet button-icon" href="/learn" aria-label="All lessons" title="All lessons">
            <ArrowLeft size={20} aria-hidden="true" />
          </a>
          <div>
            <h1>{lesson.title}</h1>
            <progress
              aria-label="Steps done"
              max={lesson.steps.length}
              value={run.index.value + (phase === "done" ? 1 : 0)}
            />
          </div>
          <IconButton icon={RotateCcw} label="Start again" onClick={onRestart} />
          <IconButton icon={Lightbulb} label="Show me" disabled={phase !== "task"} onClick={() => run.showHint()} />
        </div>
        <LessonBoard run={run} />
        <div class="console">
          {cards && layout.supply && <Supply table={table} cards={cards} />}
          <Speech run={run} />
          {cards && <Hand table={table} cards={cards} />}
          {phase === "done" ? (
            <Onward run={run} course={course} />
          ) : cards || choosingVeterans(table) ? (
            <ActionBar table={table} layout={layout} />
          ) : (
            <div class="action-bar" />
          )}
          {course.base === "advanced" && <AdvancedCredit short />}
        </div>
        <Sheets table={table} layout={layout} />
        <Announcer table={table} />
      </main>
    </div>
  );
}
