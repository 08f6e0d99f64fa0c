import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { withSite } from "./harness";
import { button, move, openFriendsGame, openGame, post, prompt, says } from "./play";

const { visitor } = withSite();

const inDialog = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name, exact: true });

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
