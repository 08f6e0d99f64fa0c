import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { screens, snapshot, violations, withSite } from "./harness";
import {
  actions,
  button,
  dealt,
  inDialog,
  move,
  myTurn,
  openFriendsGame,
  openGame,
  openWithScriptedFriend,
  post,
  press,
  prompt,
  promptShows,
  says,
  shows,
  square,
  viewOf,
} from "./play";

const { visitor } = withSite();

test("friends chat, take back, decline and agree a draw, and have a rematch with colours swapped", async () => {
  const { white, black } = await openFriendsGame(visitor, { rules: "chess", name: "<b>Ada</b>" });
  await move(white, "e2e4");
  await move(black, "e7e5");
  expect(await black.locator(".PlayerBar:first-of-type").innerText()).toMatch(/<b>Ada<\/b>\s+online/);

  await button(white, "Chat").click();
  await white.getByLabel("Message", { exact: true }).fill("<img src=x> hello");
  await white.keyboard.press("Enter");
  await button(black, "Chat 1 unread").click();
  expect(await black.getByRole("log", { name: "Messages" }).innerText()).toContain("<img src=x> hello");

  await button(black, "Takeback").click();
  await button(white, "Accept").click();
  await expect.poll(() => says(black, "e7")).toBe("e7, black pawn");
  await move(black, "c7c5");

  await button(white, "Draw").click();
  await inDialog(white, "Offer a draw").click();
  await button(black, "Decline").click();
  await expect.poll(() => white.locator(".toast-toasts").innerText()).toBe("Black declined the draw.");
  await move(white, "g1f3");
  await button(black, "Draw").click();
  await inDialog(black, "Offer a draw").click();
  await button(white, "Accept").click();
  await expect.poll(() => prompt(black)).toMatch(/^Draw\s+Both players agreed/);

  await button(white, "Rematch").click();
  await button(black, "Accept rematch").waitFor();
  await button(white, "Withdraw rematch offer").click();
  await shows(black, "<b>Ada</b> withdrew the rematch offer.");
  await button(white, "Rematch").click();
  await button(black, "Accept rematch").click();
  await move(black, "d2d4");
  await move(white, "d7d5");
  await button(white, "Resign").click();
  await inDialog(white, "Resign").click();
  await expect.poll(() => prompt(black)).toMatch(/^You win\s+<b>Ada<\/b> resigned\./);
});

test("a spectator sees no hand, a private link takes the seat along, and presence follows", async () => {
  const { white, black, invitation } = await openFriendsGame(visitor, { rules: "deck" });
  const spectator = await visitor(invitation);
  await spectator.getByRole("link", { name: "Watch the game" }).click();
  await move(white, "e2e4");
  await expect.poll(() => says(spectator, "e4")).toBe("e4, white pawn");
  expect(await spectator.locator("[data-card]").count()).toBe(0);
  await white.getByText("1 watching").waitFor();

  await button(white, "Share").click();
  await white.getByRole("radio", { name: "For my other device" }).check();
  const tablet = await visitor(await white.getByLabel("Private seat link", { exact: true }).inputValue());
  await move(tablet, "d2d4");
  expect(tablet.url()).not.toContain("#");
  await expect.poll(() => says(white, "d4")).toBe("d4, white pawn");

  await black.close();
  await expect.poll(() => tablet.locator(".PlayerBar:first-of-type").innerText()).toContain("away");
});

test("an invitation has a QR code, says that it works only here, and can be called off", async () => {
  const page = await openGame(visitor, { rules: "three-check", opponent: "friend" });
  const link = await page.getByLabel("Invitation link", { exact: true }).inputValue();
  expect(await page.getByRole("dialog").innerText()).toMatch(/works only on this computer.*--lan/s);
  await expect
    .poll(() => page.locator(".ShareLink-qr").evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);

  const friend = await visitor(link);
  await friend.getByRole("heading", { name: "House rules" }).waitFor();
  await button(page, "Close").click();
  await button(page, "Abort").click();
  await inDialog(page, "Abort").click();
  await expect.poll(() => prompt(page)).toContain("Game aborted");
  await friend.reload();
  await friend.getByText("the game was called off").waitFor();

  const stranger = await visitor(link.slice(0, -4));
  await stranger.getByRole("heading", { name: "This invitation isn't valid" }).waitFor();
});

test("a draw is claimed where the rules leave it to the players", async () => {
  const page = await openGame(visitor, { rules: { base: "chess", chess: { claim_draws: true, repetition: 2 } } });
  await move(page, "g1f3 g8f6 f3g1 f6g8");
  await button(page, "Claim a draw").click();
  await expect.poll(() => prompt(page)).toMatch(/^Draw\s+The same position came up/);
});

test("a clock runs down, and its flag falls", async () => {
  const page = await openGame(visitor, { rules: "chess", clock: "0.05+0" });
  for (const [seq, action] of ["e2e4", "e7e5", "d2d4"].entries()) await post(page, "actions", { seq, action });
  await expect.poll(() => prompt(page)).toMatch(/^White wins\s+Black ran out of time\./);
  expect(await page.getByRole("timer", { name: "Black's clock" }).innerText()).toBe("0:00.0");
});

test("a draw is claimed with the move that brings it about", async () => {
  const rules = { base: "chess", chess: { claim_draws: true, repetition: 2 } };
  const page = await openGame(visitor, { rules }, screens.phone);
  await move(page, "g1f3 g8f6 f3g1");
  await button(page, "Claim a draw").click();
  await snapshot(page, "claim-with-move");
  await inDialog(page, "Ng8").click();
  await expect.poll(() => prompt(page)).toMatch(/^Draw\s+The same position came up/);
  expect(await actions(page)).toEqual(["g1f3", "g8f6", "f3g1", "f6g8"]);
});

test("a flag that falls on a first turn aborts the game, and says why", async () => {
  const page = await openGame(visitor, { rules: "chess", clock: "0.02+0" });
  await post(page, "actions", { seq: 0, action: "e2e4" });
  await expect.poll(() => prompt(page)).toMatch(/^Game aborted\s+Black ran out of time on the first turn/);
});

test("under the cover no clock runs and no word of a hand is left, and either side can resign", async () => {
  const page = await openGame(visitor, { rules: "deck", clock: "5+0" }, screens.phone);
  const running = async () => (await viewOf(page)).clocks?.running;
  const field = page.getByLabel("Type a move");
  await press(page, "End turn");
  await myTurn(page);
  await expect.poll(running).toBe("black");
  await field.fill("hand");
  await field.press("Enter");
  await page.getByRole("log").getByText("1 buy").waitFor();
  await field.fill("play copper");
  await field.blur();
  await press(page, "End turn");
  await shows(page, "Pass the device to White");
  expect(await page.locator("main").textContent()).not.toMatch(/Your hand:|copper/i);
  expect([await field.inputValue(), await running()]).toEqual(["", "none"]);

  await myTurn(page);
  await expect.poll(() => page.getByRole("log").getByText("Your hand:").count()).toBe(1);
  await expect.poll(running).toBe("white");
  await page.reload();
  await expect.poll(running).toBe("none");

  await button(page, "Menu").click();
  await button(page, "Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, /^Download/).click()]);
  await shows(page, "Saved without the hidden cards");
  expect(readFileSync(await download.path(), "utf8")).not.toMatch(/holds|copper/i);
  await button(page, "Close").click();

  await button(page, "Menu").click();
  await button(page, "Resign").click();
  await snapshot(page, "who-resigns");
  await inDialog(page, "Black resigns").click();
  await expect.poll(() => prompt(page)).toMatch(/^White wins\s+Black resigned/);
});

test("links work with a full stop, and the opponent's private link leaves a device its own seat", async () => {
  const white = await openGame(visitor, { rules: "chess", opponent: "friend" }, screens.phone);
  const address = white.url();
  const invitation = await white.getByLabel("Invitation link", { exact: true }).inputValue();
  await white.getByRole("radio", { name: "For my other device" }).check();
  const link = await white.getByLabel("Private seat link", { exact: true }).inputValue();
  await snapshot(white, "private-link");

  const black = await visitor(`${invitation}.`);
  await button(black, "Accept and play").click();
  await promptShows(black, "White's move");
  await promptShows(await visitor(`${address}.`), "White's move");
  const tablet = await visitor(`${link}。`);
  await promptShows(tablet, "Your move");
  expect(tablet.url()).toBe(address);

  await black.goto(`${link}.`);
  await shows(black, "Your own seat is kept");
  await black.reload();
  await promptShows(black, "Your move");
  await black.goto("/");
  await black.goto(address);
  await promptShows(black, "White's move");
  expect((await viewOf(black)).seat).toBe("black");
});

test("chat that came meanwhile is unread, and its sheet shows an offer and keeps a draft", async () => {
  const { page, friend } = await openWithScriptedFriend(visitor, { rules: "chess" }, screens.phone);
  await friend.join("Bo");
  await move(page, "e2e4");
  await friend.play("e7e5");
  await friend.ask("chat", { text: "Still there?" });
  await page.reload();
  await button(page, "Moves and chat, 1 unread").click();
  await expect.poll(async () => (await viewOf(page)).unread).toBeUndefined();

  await page.getByLabel("Message", { exact: true }).fill("Let me think");
  await friend.ask("draw", { answer: "offer" });
  await page.getByRole("dialog").getByText("Bo offers a draw.").waitFor();
  expect(await violations(page)).toEqual([]);
  await snapshot(page, "chat-offer");
  await inDialog(page, "Decline").click();
  await expect.poll(async () => (await viewOf(page)).offers.declined?.offer).toBe("draw");
  await button(page, "Close").click();
  await button(page, "Moves and chat").click();
  expect(await page.getByLabel("Message", { exact: true }).inputValue()).toBe("Let me think");
});

test("under stacking, a tap on another of your pieces asks before it moves", async () => {
  const page = await openGame(visitor, dealt({ knight: 1, pawn: 1 }, "standard", { stacking: true }), screens.phone);
  await myTurn(page);
  for (const name of ["b1", "d2"]) await square(page, name).tap();
  await inDialog(page, "Select it").waitFor();
  await snapshot(page, "select-or-stack");
  await inDialog(page, "Select it").click();
  await page.getByRole("log").getByText("The pawn on d2 can go to").waitFor();
  await move(page, "b1d2");
  expect((await viewOf(page)).log.flatMap(({ from, to }) => (from ? from + to : []))).toEqual(["b1d2"]);
});
