import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { Page, Pending } from "../../kit/shell/Page";
import { Failure } from "../../ui/states";
import { type Course, courses } from "./course";
import type { Lesson } from "./course/lesson";
import { LessonScreen } from "./LessonScreen";
import { LessonRun } from "./run";

function Opened({ lesson, course }: { lesson: Lesson; course: Course }) {
  const [go, setGo] = useState(0);
  const { value: run, ...load } = useLoad(`${lesson.id} ${go}`, () => LessonRun.begin(lesson));
  useEffect(() => () => run?.table.close(), [run]);
  if (run) return <LessonScreen run={run} course={course} onRestart={() => setGo(go + 1)} />;
  return (
    <Pending title={lesson.title} failed={t("learn.lesson-couldnt-opened")} load={load}>
      {t("learn.setting-up-board")}
    </Pending>
  );
}

export default function LessonPage() {
  const { id } = useRoute().params;
  for (const course of courses) {
    const lesson = course.lessons.find((lesson) => lesson.id === id);
    if (lesson) return <Opened key={id} lesson={lesson} course={course} />;
  }
  return (
    <Page title={t("learn.learn")}>
      <Failure title={t("learn.there-no-such")} error={t("learn.learn-page-lists")} />
    </Page>
  );
}
