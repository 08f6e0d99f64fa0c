import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { screens, snapshot, violations, withSite } from "./harness";
import { button, inDialog, move, myTurn, openWithScriptedFriend } from "./play";

const { visitor } = withSite();

/** A browser's storage as the first release left it. */
const firstRelease = {
  "houserook.theme": '"dark"',
  "houserook.nickname": '"Ada"',
  "houserook.level": "5",
  "houserook.lessons": '"rook pawn "',
  "houserook.puzzles": '{"a1":"alone","b2":"helped"}',
  "houserook.variations.abcdefghijkl": "e2e4.c7c5.",
};

const stored = (page: Page) =>
  page
    .evaluate(
      (keys) => Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)])),
      Object.keys(firstRelease),
    )
    .catch(() => undefined);

async function returning(storage: Record<string, string>, screen = screens.desktop): Promise<Page> {
  const page = await visitor("/api/v1/server", screen);
  await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
  await page.goto("/profile");
  await page.getByRole("heading", { name: "Devices" }).waitFor();
  return page;
}

async function signIn(page: Page, secret: string): Promise<void> {
  await page.getByLabel("Code or recovery phrase").fill(secret);
  await button(page, "Sign in").click();
}

async function makePhrase(page: Page): Promise<string> {
  await button(page, "Make a recovery phrase").click();
  const phrase = await page.getByRole("textbox", { name: "Your recovery phrase" }).inputValue();
  await snapshot(page, "profile-phrase");
  await button(page, "I have it").click();
  await button(page, "Make a new phrase").waitFor();
  return phrase;
}

test("an old browser's storage becomes a profile, outlives being erased, and reaches a second device", async () => {
  const laptop = await returning(firstRelease);
  await expect.poll(() => stored(laptop)).toEqual(firstRelease);
  await laptop.evaluate(() => localStorage.clear());
  await laptop.reload();
  await laptop.getByText("2 finished lessons and 2 solved puzzles").waitFor();
  await expect.poll(() => stored(laptop)).toEqual(firstRelease);
  expect(await laptop.locator("html").getAttribute("data-theme")).toBe("dark");
  expect(await violations(laptop)).toEqual([]);
  await snapshot(laptop, "profile-desktop");

  await button(laptop, "Add a device").click();
  const code = await laptop.locator("[data-code]").innerText();
  await laptop.getByRole("img", { name: "QR code" }).waitFor();
  await snapshot(laptop, "profile-add-device");
  const phone = await returning(
    { "houserook.lessons": '"king "', "houserook.puzzles": '{"b2":"alone"}' },
    screens.phone,
  );
  await snapshot(phone, "profile-phone");
  await phone.getByRole("link", { name: "Sign in to another profile" }).click();
  await signIn(phone, code.toLowerCase());
  await phone.getByText("1 finished lesson and 1 solved puzzle").waitFor();
  await snapshot(phone, "profile-bring");
  await button(phone, "Yes, bring it").click();
  await phone.waitForURL("/");
  const joined = { "houserook.lessons": '"king rook pawn "', "houserook.puzzles": '{"a1":"alone","b2":"alone"}' };
  await expect.poll(() => stored(phone)).toEqual({ ...firstRelease, ...joined });
  await laptop.getByText("The device was added.").waitFor();

  await laptop.getByRole("button", { name: /^Remove / }).click();
  await inDialog(laptop, "Remove").click();
  await laptop.getByRole("button", { name: /^Remove / }).waitFor({ state: "detached" });
  await phone.reload();
  await expect
    .poll(async () => Object.values((await stored(phone)) ?? { reloading: true }).filter(Boolean))
    .toEqual([]);
});

test("signing out leaves nothing in any tab, and the phrase brings it all back", async () => {
  const { page: game, friend } = await openWithScriptedFriend(visitor, { rules: "chess" }, screens.phone);
  await friend.join("Ben");
  await move(game, "e2e4");
  const address = game.url();
  const page = await game.context().newPage();
  await page.goto("/profile");
  await button(page, "Sign out").click();
  await page.getByText("You would lose 1 game.").waitFor();
  await inDialog(page, "Cancel").click();
  const phrase = await makePhrase(page);
  await button(page, "Sign out").click();
  await page.waitForURL("/sign-in");
  await game.waitForURL("/");
  await friend.ask("actions", { seq: 1, action: "e7e5" });
  await game.goto(address);
  await game.locator(".Board").waitFor();
  expect(await game.title()).not.toContain("Your turn");

  await signIn(page, phrase.replace(/.$/, "q"));
  await page.getByRole("alert").getByText("is in no recovery phrase").waitFor();
  expect(await violations(page)).toEqual([]);
  await snapshot(page, "sign-in-phone");
  await signIn(page, phrase.toUpperCase());
  await page.waitForURL("/");
  await expect.poll(() => page.title()).toBe("(1) Houserook");
  await page.locator(".YourGames-game").click();
  await myTurn(page);
  await move(page, "d2d4");
  await expect.poll(() => page.title()).not.toContain("(1)");
});

test("a notification says that it is your move, from the game's tab and from any other page", async () => {
  const { page, friend } = await openWithScriptedFriend(visitor, { rules: "chess" });
  await page.addInitScript(() => {
    localStorage.setItem("houserook.notifications", "true");
    document.hasFocus = () => false;
    class Fake {
      static permission = "granted";
      onclick = null;
      constructor(title: string, { body }: { body: string }) {
        document.documentElement.dataset.told = `${title}: ${body}`;
      }
    }
    Object.assign(window, { Notification: Fake });
  });
  const told = () => page.locator("html").getAttribute("data-told");
  await friend.join("Ben");
  await page.reload();
  await move(page, "e2e4");
  await friend.play("e7e5");
  await expect.poll(told).toBe("Your move: Against Ben");

  await move(page, "d2d4");
  await page.clock.install();
  await Promise.all([page.waitForResponse(/games\?limit=20/), page.goto("/learn")]);
  await Promise.all([page.waitForResponse(/games\?limit=20/), page.clock.fastForward(60_000)]);
  await friend.ask("actions", { seq: 3, action: "e5d4" });
  await page.clock.fastForward(15_000);
  await expect.poll(told).toBe("Your move: Against Ben");
  expect(await page.title()).toMatch(/^\(1\) /);
});
