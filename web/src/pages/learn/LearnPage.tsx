import { ArrowRight, Check, CircleHelp, GraduationCap, Microscope, Play, Puzzle, TrendingUp } from "lucide-preact";
import { t } from "../../i18n";
import { Piece } from "../../kit/board/Piece";
import { chooseFirstGame } from "../../kit/setup/start";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { Page } from "../../kit/shell/Page";
import { LinkButton } from "../../ui/Button";
import { PageHeading } from "../../ui/PageHeading";
import { classes } from "../../ui/text";
import { type Course, courses, lessonAddress } from "./course";
import type { Lesson } from "./course/lesson";
import { isFinished } from "./progress";
import css from "./LearnPage.module.css";

const practice = [
  {
    href: "/play?rules=chess",
    icon: GraduationCap,
    title: t("learn.play-with-coach"),
    summary: t("learn.gentle-opponent-advice"),
    onClick: chooseFirstGame,
  },
  { href: "/puzzles", icon: Puzzle, title: t("learn.puzzles"), summary: t("learn.find-one-winning") },
  { href: "/analysis", icon: Microscope, title: t("learn.analysis-board"), summary: t("learn.any-position-under") },
  { href: "/import", icon: TrendingUp, title: t("learn.review-a-game"), summary: t("learn.see-where-was") },
];

function Tile({ lesson, next }: { lesson: Lesson; next: boolean }) {
  return (
    <a class={classes(css.tile, next && css.next)} href={lessonAddress(lesson)}>
      <span class={css.emblem} aria-hidden="true">
        {[...lesson.emblem].map((piece) => (
          <Piece key={piece} piece={piece} />
        ))}
      </span>
      <span>
        <b>{lesson.title}</b> <small>{lesson.summary}</small>
      </span>
      {isFinished(lesson) && <Check class={css.tick} role="img" aria-hidden={false} aria-label={t("learn.finished")} />}
    </a>
  );
}

function CourseSection({ course, next }: { course: Course; next: Lesson | undefined }) {
  const { base, name, about, lessons } = course;
  return (
    <section class={css.course}>
      <header class={css.header}>
        <h2>{name}</h2>
        <span class="tag">
          {t("learn.done-of-all", { done: lessons.filter(isFinished).length, all: lessons.length })}
        </span>
        <p class="muted">{about}</p>
      </header>
      <ol class={css.tiles}>
        {lessons.map((lesson) => (
          <li key={lesson.id}>
            <Tile lesson={lesson} next={lesson === next} />
          </li>
        ))}
      </ol>
      <div class="row">
        <LinkButton icon={CircleHelp} href={`/learn/questions/${base}`}>
          {t("learn.common-questions")}
        </LinkButton>
        <LinkButton variant="quiet" icon={Play} href={`/play?rules=${base}`}>
          {t("learn.play-name", { name })}
        </LinkButton>
      </div>
      {base === "advanced" && <AdvancedCredit />}
    </section>
  );
}

export default function LearnPage() {
  const all = courses.flatMap((course) => course.lessons);
  const last = all.findLastIndex(isFinished);
  const next = all[last + 1] ?? all.find((lesson) => !isFinished(lesson));
  return (
    <Page title={t("learn.learn")} class={css.root}>
      <PageHeading
        class={css.intro}
        title={t("learn.learn-by-playing")}
        lead={next ? t("learn.each-lesson-takes") : t("learn.you-finished-every")}
      >
        {next && (
          <LinkButton variant="primary" icon={ArrowRight} href={lessonAddress(next)}>
            {last < 0 ? t("learn.start-from-beginning") : t("learn.continue-title", { title: next.title })}
          </LinkButton>
        )}
      </PageHeading>
      <ul class={css.tiles} aria-label={t("learn.ways-to-practise")}>
        {practice.map(({ icon: Icon, title, summary, ...link }) => (
          <li key={title}>
            <a class={classes(css.tile, css.practice)} {...link}>
              <Icon aria-hidden="true" />
              <span>
                <b>{title}</b> <small>{summary}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {courses.map((course) => (
        <CourseSection key={course.base} course={course} next={next} />
      ))}
    </Page>
  );
}
