import { stored } from "../../ui/stored";
import type { Lesson } from "./course/lesson";

/** The ids of the lessons finished in this browser, with a space after each. An id is never reused. */
const finished = stored("lessons", "");

export const isFinished = (lesson: Lesson) => finished.value.split(" ").includes(lesson.id);

export function finish(lesson: Lesson): void {
  if (!isFinished(lesson)) finished.value += `${lesson.id} `;
}
