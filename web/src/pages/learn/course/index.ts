import { t } from "../../../i18n";
import { games } from "../../../kit/words/games";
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
    name: games.chess.name,
    about: t("lesson.never-played-start"),
    lessons: [...pieceLessons, ...chessLessons],
  },
  {
    base: "advanced",
    name: games.advanced.name,
    about: t("lesson.earn-each-seven"),
    lessons: advancedLessons,
  },
  {
    base: "deck",
    name: games.deck.name,
    about: t("lesson.guided-first-game"),
    lessons: [...firstGame, ...deckOptions],
  },
];

export const lessonAddress = (lesson: Lesson) => `/learn/${lesson.id}`;
