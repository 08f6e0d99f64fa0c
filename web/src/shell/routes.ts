import type { ComponentType } from "preact";

export type Load = () => Promise<{ default: ComponentType }>;

/** A game's page comes with the app. */
export const gameRoute = "/g/:id";

/** Every other page, loaded when it is first opened. A page reads its parameters with useRoute. */
export const routes = {
  "/": () => import("../home/HomePage"),
  "/play": () => import("../home/HomePage"),
  "/join/:id": () => import("../home/JoinPage"),

  // Lessons
  "/learn": () => import("../lessons/LearnPage"),
  "/learn/:id": () => import("../lessons/LessonPage"),
  "/learn/questions/:base": () => import("../lessons/QuestionsPage"),

  // House rules
  "/rules": () => import("../rules/LibraryPage"),
  "/rules/edit": () => import("../rules/EditorPage"),
  "/r/:code": () => import("../rules/RulebookPage"),

  // Review, analysis and puzzles
  "/review/:id": () => import("../review/ReviewPage"),
  "/analysis": () => import("../review/AnalysisPage"),
  "/puzzles": () => import("../puzzles/PuzzlesPage"),
  "/puzzles/:game/:number?": () => import("../puzzles/PuzzlePage"),

  // Games from elsewhere
  "/import": () => import("../pgn/ImportPage"),

  // The playtest lab
  "/lab": () => import("../lab/LabPage"),
  "/lab/:id": () => import("../lab/RunPage"),

  // For a real board
  "/print/:code": () => import("../print/PrintPage"),
  "/companion": () => import("../companion/CompanionPage"),
  "/clock": () => import("../companion/clock/ClockPage"),
  "/cards/:id": () => import("../companion/cards/CardsPage"),
} satisfies Record<string, Load>;
