import { expect, test } from "vitest";
import { screens, snapshot, withSite } from "./harness";
import {
  actions,
  button,
  dealt,
  inDialog,
  myTurn,
  openGame,
  openWithScriptedFriend,
  post,
  postAs,
  says,
  shows,
  square,
  viewOf,
} from "./play";
import { doubleTap, hurry, tapTwice } from "./taps";

const { visitor } = withSite();

test.for(["phone", "desktop"] as const)(
  "a double tap on a pile only reads it, or only buys, on a %s",
  async (screen) => {
    const page = await openGame(visitor, dealt({ gold: 4, pawn: 1 }), screens[screen]);
    await myTurn(page);
    if (screen === "phone") await doubleTap(button(page, "Buy"), page.getByRole("dialog"));
    const queens = page.locator('[data-spot="pile-queen"]');
    await doubleTap(queens, button(page, /^Buy queen/i));
    expect(await actions(page)).not.toContain("buy queen");
    await doubleTap(queens, button(page, "Show my hand"));
    expect(await actions(page)).toContain("buy queen");
    expect(await page.locator("[data-card]").count()).toBe(0);
    await snapshot(page, `second-tap-${screen}`);
  },
);

test("only one side's Veterans are confirmed by a double tap, a repeated Enter or a held one", async () => {
  const page = await openGame(visitor, { rules: "advanced" });
  const confirm = button(page, "Confirm 4 Veterans");
  const { seq } = await viewOf(page);
  const blackChooses = page.locator(`.GameLayout[data-seq="${seq + 1}"][data-ready="true"]`);
  await doubleTap(confirm, blackChooses);
  expect((await viewOf(page)).to_act).toBe("black");

  const keyed = await openGame(visitor, { rules: "advanced" });
  await button(keyed, "Confirm 4 Veterans").focus();
  await keyed.keyboard.down("Enter");
  await keyed.locator(`.GameLayout[data-seq="${seq + 1}"][data-ready="true"]`).waitFor();
  await button(keyed, "Confirm 4 Veterans").focus();
  const heard = await keyed.evaluate(() => window.tapsHeard);
  await keyed.keyboard.down("Enter");
  await keyed.keyboard.up("Enter");
  expect(await keyed.evaluate(() => window.tapsHeard)).toBe(heard);

  await button(keyed, "Settings").press("Enter");
  await keyed.getByRole("dialog").waitFor();
  await hurry(keyed);
  await keyed.keyboard.press("Enter");
  expect(await keyed.evaluate(() => window.tapsHeard)).toBe(heard + 1);
});

test("a rematch stays offered", async () => {
  const { page, friend } = await openWithScriptedFriend(visitor, { rules: "chess" }, screens.phone);
  await friend.join("Ben");
  await post(page, "actions", { seq: (await viewOf(page)).seq, action: "e2e4" });
  await friend.play("e7e5");
  await friend.ask("resign", {});
  await doubleTap(button(page, "Rematch").last(), button(page, "Withdraw rematch offer").last());
  expect((await viewOf(page)).offers.rematch).toBe("white");
});

test("the companion's confirmations wait for an answer, and a check stands", async () => {
  const page = await visitor("/healthz", screens.phone);
  const { id } = await postAs(page, "/api/v1/companions", { rules: "deck", colour: "white" });
  await page.goto(`/cards/${id}`);
  const black = await visitor(await page.getByRole("textbox", { name: "Invitation" }).inputValue(), screens.phone);
  await doubleTap(button(black, "Take your seat"));
  await doubleTap(button(page, "Deal the cards"), button(page, "End turn"));
  await doubleTap(button(page, /^Pawn.*Can be played/).last(), page.getByRole("dialog"));
  await doubleTap(inDialog(page, /Move a pawn/));
  await doubleTap(button(page, "Check!"), page.getByText("You give check").first());
  await doubleTap(button(page, "End turn"), inDialog(page, "End turn"));
  await doubleTap(inDialog(page, "End turn"));
  await doubleTap(button(black, "Escape"), inDialog(black, "Escape"));
  await shows(black, "Escape from check?");

  await doubleTap(inDialog(black, "Cancel"));
  await doubleTap(button(black, "Checkmate, draw or resign"));
  await doubleTap(inDialog(black, "I resign"));
  await doubleTap(inDialog(black, "White wins"));
  await doubleTap(button(black, "Play again"), inDialog(black, "New game"));
  await shows(black, "Play again?");
});

test("a set is saved once, and imported once", async () => {
  const page = await visitor("/r/deck");
  const saves: string[] = [];
  await page.route("**/rules/saved", (route) => void saves.push(route.request().method()));
  await doubleTap(button(page, "Save"));
  await expect.poll(() => saves).toEqual(["POST"]);

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto("/rules");
  await doubleTap(button(page, "Import"), page.getByRole("dialog"));
  await page.getByLabel("A link to house rules").fill("three-check");
  await doubleTap(inDialog(page, "Open"));
  await shows(page, "Added “Three-check”");
});

test("a press beside a dialog closes it, and nothing more", async () => {
  const page = await visitor("/", screens.phone);
  const box = await button(page, "All pages").boundingBox();
  await button(page, "All pages").tap();
  await page.getByRole("dialog").waitFor();
  await page.touchscreen.tap((box?.x ?? 0) + 20, (box?.y ?? 0) + 20);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("the board, steps and steppers take every tap", async () => {
  const page = await openGame(visitor, { rules: "chess", actions: ["e2e4", "e7e5", "g1f3"] }, screens.phone);
  await tapTwice(button(page, "Previous move").first());
  expect(await says(page, "e7")).toBe("e7, black pawn");
  await button(page, "Latest move").first().tap();
  await square(page, "d7").tap();
  await hurry(page);
  await square(page, "d6").tap();
  await expect.poll(() => actions(page)).toContain("d7d6");

  await page.goto("/rules/edit?from=three-check");
  await tapTwice(button(page, /^Checks.*: more$/));
  expect(await page.getByRole("spinbutton", { name: /^Checks/ }).inputValue()).toBe("5");
});
