import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { screens, snapshot, violations, withSite } from "./harness";
import { misfits } from "./inspect";
import {
  acting,
  actions,
  button,
  dealt,
  move,
  openGame,
  openWithScriptedFriend,
  promptShows,
  says,
  square,
} from "./play";
import { shortGames, tapOut } from "./variants";

const { visitor } = withSite();

const onPhone = (rules: string | object) => openGame(visitor, { rules } as object, screens.phone);
const pocket = (page: Page, piece: string) => page.locator(`[data-pocket="${piece}"]`);
const marked = (page: Page, mark: string) =>
  page
    .locator(`[data-${mark}]`)
    .evaluateAll((all, mark) => all.map((one) => one.getAttribute(`data-${mark}`)).sort(), mark);

test.for(shortGames)("%s is played to its end on a phone, and reviewed", async ([preset, moves, ending]) => {
  const page = await onPhone(preset);
  await tapOut(page, moves);
  await promptShows(page, ending);
  expect(await page.evaluate(misfits)).toEqual([]);
  if (process.env.LOOK) await snapshot(page, `variant-${preset}`);

  const pieces = () => page.locator("[data-at]").evaluateAll((all) => all.map((one) => one.dataset.at).sort());
  const last = await pieces();
  await page.getByRole("link", { name: "Review" }).tap();
  await page.locator(".MoveTree .MoveRows-move").first().waitFor();
  expect(await pieces()).toEqual(last);
  expect(await page.locator(".MoveTree button").count()).toBe(moves.split(" ").length);
});

test("a pocket is dragged from, played by keyboard, looked back at, and queues a drop", async () => {
  const start = "4k3/8/8/8/8/8/8/4K3[NNPr] w - - 0 1";
  const { page, friend } = await openWithScriptedFriend(visitor, { rules: { chess: { drops: true, start } } });
  await friend.join("Bea");
  expect(await pocket(page, "N").getAttribute("aria-label")).toBe("White knight in the pocket: 2");
  await acting(page, () => pocket(page, "N").dragTo(square(page, "c3")));

  await pocket(page, "P").click();
  await square(page, "h4").click();
  await promptShows(page, "Your next move is queued");
  await friend.play("e8d8");
  await expect.poll(() => says(page, "h4")).toBe("h4, white pawn");
  await friend.play("R@e5");
  await promptShows(page, "block with a move or a drop");
  expect(await violations(page)).toEqual([]);

  await pocket(page, "N").press("Enter");
  await page.getByRole("log").getByText("The knight in your pocket can be dropped on e2, e3 or e4.").waitFor();
  await acting(page, () => page.keyboard.press("ArrowUp").then(() => page.keyboard.press("Enter")));
  expect(await actions(page)).toEqual(["N@c3", "e8d8", "P@h4", "R@e5", "N@e3"]);
  expect(await marked(page, "pocket")).toEqual([]);
  await button(page, "N@c3").click();
  expect(await marked(page, "pocket")).toEqual(["N", "P", "r"]);
});

test("with cards, a drop plays the card of its kind", async () => {
  const { rules } = dealt({ knight: 1, copper: 2 }, "4k3/8/8/8/8/8/P7/4K3[NB] w - - 0 1");
  const page = await onPhone({ ...rules, chess: { ...rules.chess, drops: true } });
  await button(page, "Show my hand").tap();
  await pocket(page, "B").tap();
  await promptShows(page, "No card in your hand moves that bishop.");
  await tapOut(page, "N@c3");
  expect(await actions(page)).toContain("knight N@c3");
});

test("a blast is shown before it goes off, and leaves traces of what it took", async () => {
  const start = "4k3/8/2rp4/2n1p3/3P4/8/8/4K3 w - - 0 1";
  const page = await openGame(visitor, { rules: { chess: { explosions: true, start } } });
  await square(page, "d4").click();
  expect(await marked(page, "doomed")).toEqual(["c5", "c6", "d4", "e5"]);
  await square(page, "e5").hover();
  await expect.poll(() => marked(page, "doomed")).toEqual(["d4", "e5"]);
  await acting(page, () => square(page, "c5").click());
  expect(await marked(page, "blasted")).toEqual(["c5", "c6", "d4"]);
  await promptShows(page, "The blast takes the black rook on c6.");
  await page.getByRole("img", { name: "Has taken: rook and knight" }).waitFor();
  await move(page, "e8e7");
  expect(await marked(page, "blasted")).toEqual([]);
});

test("a compulsory capture is marked, and a pawn may become a king", async () => {
  const chess = { goal: "lose-all", must_capture: true, promote_to: "QRBNK", start: "1n5r/P7/8/8/8/8/1P6/8 w - - 0 1" };
  const page = await onPhone({ chess });
  await promptShows(page, "You must capture, with the marked piece.");
  expect([await says(page, "a7"), await says(page, "b2")]).toEqual(["a7, white pawn, must capture", "b2, white pawn"]);
  await tapOut(page, "a7b8=King");
  expect(await says(page, "b8")).toBe("b8, white king");
});

test("a small board with a hole and a hill fills the width, and the arrow keys stay on it", async () => {
  const page = await onPhone({ chess: { start: "k4r/6/6/6/K4R w - - 0 1", holes: ["f3"], hill: true } });
  expect(await page.locator(".Board").boundingBox()).toMatchObject({ width: 390, height: 325 });
  expect([await says(page, "f3"), await says(page, "c3"), await says(page, "c2")]).toEqual([
    "f3, hole",
    "c3, empty, hill",
    "c2, empty",
  ]);
  for (const key of ["f", "b", "Home", "ArrowLeft", ...Array(5).fill("ArrowDown")]) await page.keyboard.press(key);
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("f5, black rook");
  expect(await page.locator(".Diagram-coordinates").textContent()).toBe("fedcba12345");
});

test("the moves of a long turn are counted, and stand together in the list", async () => {
  const page = await onPhone("progressive");
  await tapOut(page, "e2e4 e7e5 a7a6 f1c4");
  await promptShows(page, "White's move 2 of 3");
  const halves = await page.locator(".MoveRows-half").evaluateAll((all) => all.map((half) => half.children.length));
  expect(halves).toEqual([1, 2, 1]);
});

test("the computer's long turn is shown a move at a time, and a hint may be a drop", async () => {
  const chess = { turns: [1, 3, 1], drops: true, start: "k7/8/p7/8/8/8/8/7K[QQQ] w - - 0 1" };
  const page = await openGame(visitor, { opponent: "computer", level: 1, rules: { chess } });
  await button(page, "Hint").click();
  await promptShows(page, "queen from the pocket to");
  await move(page, "h1h2");
  await promptShows(page, "Computer's move 3 of 3");
  expect(await page.locator(".MoveRows-half").nth(1).getByRole("button").count()).toBe(2);
  await promptShows(page, "Your move Computer plays");
});

test("an invitation tells the goal and the time odds, which are then on the clocks", async () => {
  const page = await openGame(visitor, {
    opponent: "friend",
    rules: { clock: "5+0", clock_black: "1+2", chess: { goal: "capture-all" } },
  });
  const friend = await visitor(await page.getByLabel("Invitation link", { exact: true }).inputValue());
  await friend.getByText("White has 5 minutes. Black has 1 minute, plus 2 seconds a move").first().waitFor();
  expect(await friend.locator(".RulesSummary").innerText()).toContain("Capture every piece to win.");
  await button(friend, "Accept and play").click();
  expect(await friend.getByRole("timer", { name: "Black's clock" }).innerText()).toBe("1:00");
});
