import { ArrowRight, Check, Lightbulb, RotateCcw } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { WithGuides } from "../../kit/cards/guides";
import { playPath } from "../../kit/rulebook/links";
import { chooseFirstGame } from "../../kit/setup/start";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { useTitle } from "../../kit/shell/Page";
import { ActionBar } from "../../kit/table/ActionBar";
import { ActionRow } from "../../kit/table/ActionRow";
import { Announcer } from "../../kit/table/Announcer";
import { Hand } from "../../kit/table/deck/Hand";
import { Supply } from "../../kit/table/deck/Supply";
import { Column, GameLayout } from "../../kit/table/GameLayout";
import { useKeys } from "../../kit/table/keys";
import { OpenPanel } from "../../kit/table/panels/OpenPanel";
import { TypedMove } from "../../kit/table/panels/TypedMove";
import { layoutFor } from "../../kit/table/state/layout";
import { settingUp } from "../../kit/table/state/moving";
import { useTableSounds } from "../../kit/table/useTableSounds";
import { BackLink, Button, IconButton, LinkButton } from "../../ui/Button";
import { classes } from "../../ui/text";
import { type Course, lessonAddress } from "./course";
import type { Lesson } from "./course/lesson";
import { Instructions, instructionsId } from "./Instructions";
import { LessonBoard } from "./LessonBoard";
import { isFinished } from "./progress";
import type { LessonRun } from "./run";
import css from "./LessonScreen.module.css";

/** The way on from a step that is done. It borrows the focus, so that Enter is enough. */
function NextButton({ run, course }: { run: LessonRun; course: Course }) {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const lender = document.activeElement;
    const how = { preventScroll: true, focusVisible: lender?.matches(":focus-visible") };
    bar.current?.querySelector<HTMLElement>("a, button")?.focus(how);
    return () => {
      // A field would bring a phone's keyboard back up.
      const byKeys = bar.current?.querySelector(":focus-visible");
      if (byKeys && !run.finished && lender instanceof HTMLElement) lender.focus({ preventScroll: true });
    };
  }, []);
  const next = course.lessons[course.lessons.indexOf(run.lesson) + 1];
  return (
    <ActionRow ref={bar}>
      {run.finished ? (
        <LinkButton
          variant="primary"
          icon={ArrowRight}
          href={next ? lessonAddress(next) : playPath(course.base)}
          onClick={next ? undefined : chooseFirstGame}
        >
          {next ? t("learn.next-title", { title: next.title }) : t("learn.play-your-first", { name: course.name })}
        </LinkButton>
      ) : (
        <Button variant="primary" icon={ArrowRight} onClick={() => run.next()}>
          {t("learn.continue")}
        </Button>
      )}
    </ActionRow>
  );
}

/** The course's lessons, where there is room for them beside the board. */
function Contents({ course, lesson }: { course: Course; lesson: Lesson }) {
  return (
    <nav class={css.contents} aria-label={t("learn.name-lessons", { name: course.name })}>
      {course.lessons.map((each) => (
        <a key={each.id} href={lessonAddress(each)} aria-current={each === lesson ? "page" : undefined}>
          {each.title}
          {isFinished(each) && <Check size={16} role="img" aria-hidden={false} aria-label={t("learn.finished")} />}
        </a>
      ))}
    </nav>
  );
}

/** A lesson has no past to step through. */
const noSteps = Object.fromEntries(
  ["ArrowLeft", "ArrowRight", "Home", "End", "f"].map((key) => [key, () => undefined]),
);

/** A lesson, laid out as a game is and with a game's own board, hand and piles. */
export function LessonScreen({ run, course, onRestart }: { run: LessonRun; course: Course; onRestart: () => void }) {
  const { table, lesson } = run;
  const { cards } = table.view;
  const layout = layoutFor(cards !== undefined);
  const header = layout.shape === "wide";
  const roomy = header && !cards;
  const phase = run.phase.value;
  const crowded = cards !== undefined || settingUp(table);
  const hint = { disabled: phase === "done", onClick: () => run.showHint() };
  useTitle(lesson.title);
  useTableSounds(table);
  useKeys(table, noSteps);

  return (
    <WithGuides of={table.view}>
      <GameLayout
        class={css.root}
        shape={layout.shape}
        header={header}
        cards={!!cards}
        data-ending={table.view.reason}
        data-step={`${lesson.id} ${run.index.value} ${phase}`}
      >
        <div class={css.title}>
          <BackLink href="/learn" label={t("learn.all-lessons")} />
          <div>
            <h1 aria-describedby={`${instructionsId} lesson-keys`}>{lesson.title}</h1>
            <p id="lesson-keys" class="sr-only">
              {t("learn.press-slash-type")}
            </p>
            <progress
              aria-label={t("learn.steps-done")}
              max={lesson.steps.length}
              value={run.index.value + (phase === "done" ? 1 : 0)}
            />
          </div>
          <IconButton icon={RotateCcw} label={t("learn.start-again")} onClick={onRestart} />
          {crowded && <IconButton icon={Lightbulb} label={t("learn.show-me")} {...hint} />}
        </div>
        <LessonBoard run={run} />
        <Column class={css.console}>
          {cards && layout.supply && <Supply table={table} cards={cards} />}
          <Instructions run={run} />
          {cards && <Hand table={table} cards={cards} />}
          {phase === "done" ? (
            <NextButton run={run} course={course} />
          ) : crowded ? (
            <ActionBar table={table} layout={layout} />
          ) : (
            <ActionRow>
              <Button icon={Lightbulb} {...hint}>
                {t("learn.show-me")}
              </Button>
            </ActionRow>
          )}
          <TypedMove table={table} peek={!roomy} intercept={(text) => run.typed(text)} />
          {roomy && <Contents course={course} lesson={lesson} />}
          {course.base === "advanced" && <AdvancedCredit short class={classes(!roomy && css.last)} />}
        </Column>
        <OpenPanel table={table} layout={layout} />
        <Announcer table={table} />
      </GameLayout>
    </WithGuides>
  );
}
