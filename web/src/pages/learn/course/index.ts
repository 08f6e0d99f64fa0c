import { advancedLessons } from "./advanced";
import { chessLessons } from "./chess";
import { deckOptions } from "./deck-options";
import { firstGame } from "./first-game";
import type { Lesson } from "./lesson";
import { pieceLessons } from "./pieces";

export interface Course {
  base: "chess" | "advanced" | "deck";
  name: string;
  about: string;
  lessons: Lesson[];
}

export const courses: Course[] = [
  {
    base: "chess",
    name: "Chess",
    about: "Never played? Start here. The other two games build on it.",
    lessons: [...pieceLessons, ...chessLessons],
  },
  {
    base: "advanced",
    name: "Advanced Chess",
    about: "Earn each of the seven ranks, and put it to use.",
    lessons: advancedLessons,
  },
  {
    base: "deck",
    name: "Deck Chess",
    about: "A guided first game in five parts, then three ways to vary it.",
    lessons: [...firstGame, ...deckOptions],
  },
];

export const lessonAddress = (lesson: Lesson) => `/learn/${lesson.id}`;
