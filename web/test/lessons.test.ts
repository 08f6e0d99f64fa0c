import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { courses } from "../src/pages/learn/course";
import type { Lesson, Step } from "../src/pages/learn/course/lesson";
import { screens, withSite } from "./harness";
import { description, focused, tabTo } from "./keyboard";
import { button, clickSquares, moveOntoOwnPiece, says, square, viewOf } from "./play";

const { visitor } = withSite();

const reached = (page: Page, step: string) => page.locator(`[data-step="${step}"]`).waitFor();
const speech = (page: Page) => page.locator(".Instructions").innerText();

/** Clicks what matches. It leaves out the wait for things to stand still, which over hundreds of clicks adds up. */
const click = (page: Page, selector: string) =>
  page
    .locator(selector)
    .first()
    .click({ force: true, position: { x: 12, y: 24 } });

/** Does a step's task by the clicks that it asks for. */
async function solve(page: Page, { play = "", attempt = "", tap = [] }: Step): Promise<void> {
  const on = (name: string) => click(page, `[data-square="${name}"]`);
  const card = (name = "") => click(page, `[data-card="${name}"]`);
  const press = (name: string) => click(page, `:is(.ActionRow, .VariantPicker) button:has-text("${name}")`);
  const [, from, to, promotion] = /([a-h]\d)([a-h]\d)([qn])?/.exec(play + attempt) ?? [];
  const [first, form, object = ""] = play.split(" ");
  const pile = /(?:buy|gain) (\w+)/.exec(play)?.[1];

  for (const name of from && to ? [from, to] : tap) await on(name);
  await moveOntoOwnPiece(page);
  if (promotion) await press(promotion === "q" ? "Queen" : "Knight");
  if (first === "veterans") await press("Confirm");
  if (first === "end") await press("End turn");
  if (first === "option") await click(page, `[data-option="${form}"]`);
  const byName = !form && first !== "end" && /^[a-z-]+$/.test(play);
  if (byName || first === "pick") await card(form ?? first).then(() => press(byName ? "Play the card" : "Discard"));
  if (object) await card(first);
  if (form === "trash") await card(object);
  if (form === "gain") await press("Gain a card");
  if (form === "promote" || form === "shield") await press(form);
  if (/^[a-h]\d/.test(object)) await on(object.slice(0, 2));
  if (pile) for (const _ of ["read", "take"]) await click(page, `[data-spot="pile-${pile}"]`);
  if (play.endsWith(":carry")) await press("Carry it");
  else if (await page.locator(".VariantPicker").isVisible()) await press("Step off");
}

/** What the rules themselves must have ruled by the end of these lessons. */
const endings: Record<string, string> = {
  checkmate: "checkmate",
  stalemate: "checkmate",
  draws: "quiet-limit",
  "deck-mate": "checkmate",
};

/** Goes through a lesson from its first step, by some way of doing a task and of leaving a step that is done. */
async function complete(page: Page, lesson: Lesson, doTask: (step: Step) => Promise<void>, goOn: () => Promise<void>) {
  for (const [index, step] of lesson.steps.entries()) {
    await reached(page, `${lesson.id} ${index} task`);
    await doTask(step);
    if (!step.done && !step.attempt) continue;
    await reached(page, `${lesson.id} ${index} done`);
    if (step !== lesson.steps.at(-1)) await goOn();
  }
  expect(await speech(page)).toContain("Lesson complete");
  if (endings[lesson.id])
    expect(await page.locator(".LessonScreen").getAttribute("data-ending")).toBe(endings[lesson.id]);
}

test("a newcomer completes every lesson by keyboard, and goes on to a gentle game", { timeout: 300_000 }, async () => {
  const page = await visitor("/", screens.smallPhone);
  const { keyboard } = page;
  const spills: string[] = [];
  async function enter() {
    const over = await page.evaluate(() => {
      const { scrollHeight = 0, clientHeight = 0 } = document.querySelector(".GameLayout-console") ?? {};
      return scrollHeight > clientHeight + 1 && document.querySelector("main")?.dataset.step;
    });
    if (over) spills.push(over);
    await keyboard.press("Enter");
  }
  async function type({ play, attempt, tap }: Step) {
    if ((await focused(page)) !== "Type a move") await keyboard.press("/");
    await keyboard.insertText(play ?? attempt ?? tap?.join(" ") ?? "");
    await enter();
  }

  await tabTo(page, "New to it?");
  await enter();
  for (const { lessons } of courses) {
    await tabTo(page, lessons === courses[0]?.lessons ? "Start from the beginning" : "Continue:");
    for (const lesson of lessons) {
      await enter();
      await expect.poll(() => focused(page, "h1"), { interval: 10 }).toBe(lesson.title);
      expect(await description(page)).toContain(lesson.steps[0]?.task);
      await complete(page, lesson, type, enter);
    }
    await enter();
    await page.getByRole("dialog").waitFor();
    await page.goto("/learn");
  }
  expect(spills).toEqual([]);
  await page.getByText("You have finished every lesson").waitFor();
  expect(await page.locator(".LearnPage-tick").count()).toBe(courses.flatMap((course) => course.lessons).length);

  await page.goto("/play");
  expect(await page.getByRole("checkbox", { name: "Coach me" }).isChecked()).toBe(true);
  await tabTo(page, "Start game");
  await enter();
  await square(page, "e2").waitFor();
  expect((await viewOf(page)).players.black.level).toBe(1);
});

test("the lessons that ask for more than a move are completed by the clicks that they name", async () => {
  const page = await visitor("/healthz");
  const isPlain = ({ play = "", tap }: Step) => !tap && /^((\w+ )?[a-h]\d[a-h]\d|buy \w+|)$/.test(play);
  for (const lesson of courses.flatMap(({ lessons }) => lessons).filter(({ steps }) => !steps.every(isPlain))) {
    await page.goto(`/learn/${lesson.id}`);
    const goOn = () => click(page, ".ActionRow [data-variant=primary]");
    await complete(page, lesson, (step) => solve(page, step), goOn);
  }
});

test("a blind learner hears the board, the star and the answer, and moves by the arrow keys", async () => {
  const page = await visitor("/learn/rook");
  const hears = (words: string) => page.locator("[role=status], [role=log]", { hasText: words }).first().waitFor();
  await hears("The star is on b6. White: king h1; rook b2. Black: king h8; pawn h7.");
  await tabTo(page, "Type a move");
  await page.keyboard.type("hint\n");
  await hears("You can type: b2b6.");
  for (const key of "Escape ArrowLeft ArrowLeft ArrowLeft Enter".split(" ")) await page.keyboard.press(key);
  await hears("The rook on b2 can go to");
  for (const key of "ArrowUp ArrowUp ArrowUp ArrowUp Enter".split(" ")) await page.keyboard.press(key);
  await hears("It moves sideways and backwards too. Move to the star. The star is on f6.");
  expect(await focused(page)).toBe("b6, white rook");
});

test("a wrong move is put back, an illegal one is explained, and a lost request can be tried again", async () => {
  const page = await visitor("/learn/rook", screens.phone);
  await clickSquares(page, "b2b3");
  await page.getByText("it isn't the task").waitFor();
  await page.locator('[aria-label="b2, white rook"]').waitFor();
  await clickSquares(page, "b2c3");
  await page.getByText("A rook moves only in straight lines").waitFor();
  await button(page, "Show me").click();
  await page.locator(".Diagram-arrow[data-tone=hint]").waitFor();

  await page.route("**/positions", (route) => route.abort());
  await clickSquares(page, "b2b6");
  await page.getByText("The server can't be reached").waitFor();
  await page.unroute("**/positions");
  await square(page, "b2").click();
  await square(page, "b6").click();
  await reached(page, "rook 1 task");
  expect(await says(page, "b6")).toBe("b6, white rook");
});

test("each game has its questions, whose links lead to lessons", async () => {
  const page = await visitor("/learn", screens.phone);
  for (const { base, lessons } of courses) {
    await page.goto(`/learn/questions/${base}`);
    const links = page.getByRole("link", { name: "Try it on the board" });
    await links.first().waitFor();
    const targets = await links.evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    expect(lessons.map(({ id }) => `/learn/${id}`)).toEqual(expect.arrayContaining(targets));
    expect(await page.getByText("Patrick Buckendorf").count()).toBe(base === "advanced" ? 1 : 0);
  }
});
