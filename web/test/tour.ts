/** A visit to each route, with real content and its dialogs, by double taps. `look` inspects the page as it then stands. */

import type { Page } from "playwright-core";
import type { routes } from "../src/app/routes";
import { button, clickSquares, codeOf, shows } from "./play";
import { doubleTap } from "./taps";

export interface Visit {
  page: Page;
  look: (state: string) => Promise<void>;
  /** Calls the API as this browser. */
  post: <Reply = { id: string; token: string; invite: string }>(path: string, data: object) => Promise<Reply>;
}

/** Opens a dialog by its button, looks at it, and closes it. */
async function peek({ page, look }: Visit, opener: string | RegExp, state: string): Promise<void> {
  await doubleTap(button(page, opener));
  await page.getByRole("dialog").waitFor();
  await look(state);
  await page.keyboard.press("Escape");
}

/** Rules with something of everything. */
const ours = {
  name: "Friday night at the Crown",
  base: "advanced-deck",
  notes: "The loser makes the tea.",
  chess: { hill: true },
  deck: { suits: true, hand_size: 6, cards: { herald: { cost: 4, moves: "NB", actions: 1 } } },
};

async function scholarsMate({ post }: Visit): Promise<string> {
  const actions = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6".split(" ");
  const { id } = await post("/games", { rules: "chess", opponent: "here", actions });
  return id;
}

const pupils = ["Ada", "Ben", "Chidi", "Dana", "Maximiliana Featherstone", "Farah", "Gus"];

/** What users type on the tour, and the names that every language keeps. */
export const ownWords = [
  ours.name,
  ours.notes,
  ...pupils,
  "herald Zoe Ann Okafor Year chess club The Autumn Cup bass Houserook",
]
  .join(" ")
  .toLowerCase()
  .split(/\W+/);

/** A club whose Swiss has had a round on wooden boards, and is playing its second on the screen. */
async function clubInPlay({ page, post }: Visit) {
  const { id: club } = await post("/clubs", { name: "Year 5 chess club", organiser: "Ms Okafor" });
  const names = pupils.join("\n");
  await post(`/clubs/${club}/members`, { names });
  await post(`/clubs/${club}/shelf`, { rules: ours });
  await post(`/clubs/${club}/challenges`, { rules: "atomic" });
  const { id } = await post("/tournaments", { club, name: "The Autumn Cup", format: "swiss", clock: "10+5" });
  await post(`/tournaments/${id}/players`, { names });
  await post(`/tournaments/${id}/rounds`, { wooden: true });
  for (const [place, result] of ["1-0", "1/2-1/2", "-/+"].entries())
    await page.request.put(`/api/v1/tournaments/${id}/results`, { data: { round: 1, board: place + 1, result } });
  await post(`/tournaments/${id}/rounds`, {});
  return { club, id };
}

export const tour: Record<keyof typeof routes, (visit: Visit) => Promise<void>> = {
  async "/"(visit) {
    const { page, look, post } = visit;
    await post("/games", { rules: "deck", opponent: "friend" });
    await scholarsMate(visit);
    await page.goto("/");
    await shows(page, "Your games");
    await look("home");
    await peek(visit, "Settings", "settings");
    await page.setViewportSize({ width: 390, height: 844 });
    await peek(visit, "All pages", "menu");
  },

  async "/play"({ page, look }) {
    await page.goto("/play?rules=advanced");
    await shows(page, "Ask before each promotion");
    await look("setup");
  },

  async "/profile"({ page, look }) {
    await page.goto("/profile");
    await page.getByRole("heading", { name: "Devices" }).waitFor();
    await look("profile");
  },

  async "/sign-in"({ page, look }) {
    await page.goto("/sign-in");
    await page.getByLabel("Code or recovery phrase").waitFor();
    await look("sign-in");
  },

  async "/join/:id"({ page, look, post }) {
    const { id, invite } = await post("/games", { rules: ours, opponent: "friend", name: "Ada", clock: "5+3" });
    await page.goto(`/join/${id}#${invite}`);
    await shows(page, "Read the whole rulebook");
    await look("join");
    await page.goto("/join/nothing");
    await shows(page, "isn't valid");
    await look("failure");
  },

  // The game's own tests inspect its many states.
  async "/g/:id"({ page, look, post }) {
    await page.goto(`/g/${(await post("/games", { rules: "chess", opponent: "here" })).id}`);
    await page.locator(".Board").waitFor();
    await look("game");
  },

  async "/clubs"(visit) {
    const { page, look, post } = visit;
    await post("/clubs", { name: "The Crown", organiser: "Ada" });
    await post("/tournaments", { format: "arena" });
    await page.goto("/clubs");
    await shows(page, "Your tournaments");
    await look("clubs");
    await doubleTap(button(page, "New tournament"));
    await doubleTap(page.getByText("More options"));
    await look("tournament-new");
  },

  async "/c/:id"(visit) {
    const { page, look } = visit;
    await page.goto(`/c/${(await clubInPlay(visit)).club}`);
    await shows(page, "Games in play");
    await look("club");
    await peek(visit, "Invite", "club-invite");
    await doubleTap(button(page, "New cards"));
    await look("club-new-cards");
    await doubleTap(button(page, "Make 7 cards"));
    await shows(page, "Cut them out");
    await look("club-cards");
  },

  async "/t/:id"(visit) {
    const { page, look, post } = visit;
    await page.goto(`/t/${(await clubInPlay(visit)).id}`);
    await shows(page, "Games in play");
    await look("tournament");
    await peek(visit, "Result of board 1", "tournament-result");
    const { id } = await post("/tournaments", { format: "round-robin" });
    await post(`/tournaments/${id}/players`, { names: pupils.join("\n") });
    await post(`/tournaments/${id}/join`, { name: "Zoe" });
    await page.goto(`/t/${id}`);
    await doubleTap(button(page, "Start on wooden boards"));
    await shows(page, "Go to board");
    await look("tournament-wooden");
  },

  async "/t/:id/projector"(visit) {
    const { page, look, post } = visit;
    await page.goto(`/t/${(await clubInPlay(visit)).id}/projector`);
    await page.locator(".LiveBoard").first().waitFor();
    await look("projector");
    const { id } = await post("/tournaments", { format: "swiss" });
    await post(`/tournaments/${id}/players`, { names: pupils.join("\n") });
    await page.goto(`/t/${id}/projector`);
    await page.getByRole("img", { name: /^QR code/ }).waitFor();
    await look("projector-open");
  },

  async "/learn"({ page, look }) {
    await page.addInitScript(() => localStorage.setItem("houserook.lessons", '"setup rook "'));
    await page.goto("/learn");
    await shows(page, "Continue:");
    await look("learn");
  },

  async "/learn/:id"({ page, look }) {
    await page.goto("/learn/rook");
    await clickSquares(page, "b2c3");
    await shows(page, "only in straight lines");
    await look("lesson");
    await page.goto("/learn/deck-turn");
    await clickSquares(page, "g1f3");
    await button(page, "Continue").waitFor();
    await look("lesson-cards");
  },

  async "/learn/questions/:base"({ page, look }) {
    await page.goto("/learn/questions/advanced");
    await shows(page, "Try it on the board");
    await look("questions");
  },

  async "/rules"(visit) {
    const { page, look, post } = visit;
    await post("/rules/saved", { rules: ours });
    await page.goto("/rules");
    await shows(page, "Your rule sets");
    await look("library");
    await peek(visit, /^More for/, "library-more");
  },

  async "/rules/edit"(visit) {
    const { page, look } = visit;
    await page.goto(`/rules/edit?from=${await codeOf(page.url(), ours)}`);
    await doubleTap(page.getByRole("checkbox", { name: "Stacking" }));
    await page.locator("details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));
    await look("editor");
    await peek(visit, "Start from…", "editor-open");
    for (const tab of ["Board", "Cards"]) {
      await doubleTap(button(page, tab));
      await look(`editor-${tab.toLowerCase()}`);
    }
    await peek(visit, "Edit the Herald card", "editor-card");
    await doubleTap(button(page, "TOML"));
    await page.getByLabel("Rule file").fill("bass = 1");
    await shows(page, "unknown key");
    await look("editor-toml");
  },

  async "/r/:code"(visit) {
    const { page, look } = visit;
    await page.goto(`/r/${await codeOf(page.url(), ours)}`);
    await shows(page, "Table customs");
    await look("rulebook");
    await peek(visit, "Share", "rulebook-share");
  },

  async "/review/:id"(visit) {
    const { page, look } = visit;
    await page.goto(`/g/${await scholarsMate(visit)}`);
    await clickSquares(page, "h5f7");
    await doubleTap(page.getByRole("link", { name: "Review" }).first());
    await page.locator('[data-reviewed="true"]').waitFor();
    await button(page, /Black's next blunder/).click();
    await shows(page, "A blunder");
    await look("review");
    await peek(visit, "Show the figures as a table", "review-figures");
    await peek(visit, "Play on from here", "review-play");
  },

  async "/analysis"(visit) {
    const { page, look } = visit;
    await page.goto("/analysis?rules=deck");
    await doubleTap(page.locator(".Lines .MoveRows-move").first());
    await page.locator(".MoveTree .MoveRows-move").first().waitFor();
    await look("analysis");
    await peek(visit, "Set rules and position", "analysis-position");
  },

  async "/puzzles"({ page, look }) {
    await page.goto("/puzzles");
    await shows(page, "solved");
    await look("puzzles");
  },

  async "/puzzles/:game/:number?"({ page, look }) {
    await page.goto("/puzzles/deck/3");
    await doubleTap(button(page, "Hint"));
    await look("puzzle");
  },

  async "/import"({ page, look }) {
    await page.goto("/import");
    await page.getByRole("textbox").fill('[White "Ann"] 1. e4 e5 1-0\n\n[White "Ben"] 1. d4 d5 2. Ke3 0-1');
    await doubleTap(button(page, "Read the games"));
    await shows(page, "1 with a fault");
    await look("import");
  },

  async "/lab"({ page, look, post }) {
    await post("/lab/runs", { kind: "report", rules: "three-check", games: 10, level: 1 });
    await page.goto("/lab?rules=deck-measured&kind=balance");
    await doubleTap(page.locator(".KeyPickers-groups summary").first());
    await doubleTap(page.locator(".RunForm-more summary"));
    await look("lab");
  },

  async "/lab/:id"(visit) {
    const { page, look, post } = visit;
    const runs = {
      report: { rules: await codeOf(page.url(), { base: "deck", deck: { cards: ours.deck.cards } }), games: 10 },
      sweep: { rules: "three-check", keys: ["chess.checks_to_win"], values: ["1..3"], games: 10 },
    };
    for (const [kind, run] of Object.entries(runs)) {
      await page.goto(`/lab/${(await post("/lab/runs", { kind, level: 1, ...run })).id}`);
      await shows(page, "What the lab found");
      if (kind === "report") await page.locator(".YourCards", { hasText: "Players who buy it" }).waitFor();
      await look(`lab-${kind}`);
    }
    await peek(visit, "Delete this report", "lab-delete");
  },

  async "/print/:code"({ page, look }) {
    await page.goto("/print/advanced");
    await shows(page, /^P\u00ad?rint \d+ p/);
    await look("print");
  },

  async "/companion"(visit) {
    const { page, look, post } = visit;
    await post("/companions", { rules: "deck" });
    await page.goto("/companion");
    await shows(page, "Your tables");
    await look("companion");
    await peek(visit, "Open a table", "companion-new");
  },

  async "/clock"(visit) {
    const { page, look } = visit;
    await page.goto("/clock");
    await button(page, /^Player 2/).click();
    await look("clock");
    await peek(visit, /^New game/, "clock-setup");
  },

  async "/cards/:id"(visit) {
    const { page, look, post } = visit;
    const { id, invite } = await post("/companions", { rules: "deck-suits", colour: "white", clock: "5+5" });
    await page.goto(`/cards/${id}`);
    await page.getByRole("img", { name: /^QR code/ }).waitFor();
    await look("cards-lobby");
    await post(`/companions/${id}/join`, { invite });
    await doubleTap(button(page, "Deal the cards"));
    await button(page, /^Pawn.*Can be played/)
      .first()
      .waitFor();
    await look("cards");
    await doubleTap(page.locator('[data-card="pawn"]').last());
    await look("cards-card");
  },
};
