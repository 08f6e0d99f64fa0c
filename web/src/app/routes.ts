import type { ComponentType } from "preact";

export type Load = () => Promise<{ default: ComponentType }>;

/** Every page, loaded when it is first opened. A page reads its parameters with useRoute. */
export const routes = {
  "/": () => import("../pages/home/HomePage"),
  "/play": () => import("../pages/home/HomePage"),
  "/g/:id": () => import("../pages/game/GamePage"),
  "/join/:id": () => import("../pages/join/JoinPage"),

  // Profiles
  "/profile": () => import("../pages/profile/ProfilePage"),
  "/sign-in": () => import("../pages/profile/SignInPage"),

  // Clubs and tournaments
  "/clubs": () => import("../pages/clubs/ClubsPage"),
  "/c/:id": () => import("../pages/clubs/ClubPage"),
  "/t/:id": () => import("../pages/tournament/TournamentPage"),
  "/t/:id/projector": () => import("../pages/tournament/ProjectorPage"),

  // Lessons
  "/learn": () => import("../pages/learn/LearnPage"),
  "/learn/:id": () => import("../pages/learn/LessonPage"),
  "/learn/questions/:base": () => import("../pages/learn/QuestionsPage"),

  // House rules
  "/rules": () => import("../pages/library/LibraryPage"),
  "/rules/edit": () => import("../pages/editor/EditorPage"),
  "/r/:code": () => import("../pages/rulebook/RulebookPage"),

  // Review, analysis and puzzles
  "/review/:id": () => import("../pages/review/ReviewPage"),
  "/analysis": () => import("../pages/review/AnalysisPage"),
  "/puzzles": () => import("../pages/puzzles/PuzzlesPage"),
  "/puzzles/:game/:number?": () => import("../pages/puzzles/PuzzlePage"),

  // Games from elsewhere
  "/import": () => import("../pages/import/ImportPage"),

  // The playtest lab
  "/lab": () => import("../pages/lab/LabPage"),
  "/lab/:id": () => import("../pages/lab/RunPage"),

  // For a real board
  "/print/:code": () => import("../pages/print/PrintPage"),
  "/companion": () => import("../pages/companion/CompanionPage"),
  "/clock": () => import("../pages/companion/clock/ClockPage"),
  "/cards/:id": () => import("../pages/companion/cards/CardsPage"),
} satisfies Record<string, Load>;
