import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { useLoad } from "../../api/useLoad";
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
    <Pending title={lesson.title} failed="The lesson couldn't be opened" load={load}>
      Setting up the board…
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
    <Page title="Learn">
      <Failure title="There is no such lesson" error="The Learn page lists them all." />
    </Page>
  );
}
