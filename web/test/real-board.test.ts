import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { screens, snapshot, withSite } from "./harness";
import { button, codeOf, inDialog, shows } from "./play";

const { server, visitor } = withSite();

const tap = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).last().click();
const hand = (page: Page) => page.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.dataset.card));

async function dealTable(rules: string) {
  const white = await visitor(`/companion?rules=${rules}`, screens.phone);
  await tap(white, "Open a table");
  await white.getByRole("radio", { name: "White" }).check();
  await tap(white, "Invite");
  const invitation = await white.getByRole("textbox", { name: "Invitation" }).inputValue();
  const black = await visitor(`${invitation}.`, screens.smallPhone);
  await tap(black, "Take your seat");
  await tap(white, "Deal the cards");
  return { white, black };
}

test("two phones hold the cards of a game on a real board", async () => {
  const { white, black } = await dealTable("deck-suits");
  await tap(white, /^Pawn.*Can be played/);
  await tap(white, "Move a pawn");
  await shows(black, "White played Pawn to move a pawn.");
  await tap(white, "Undo");
  await expect.poll(() => hand(white)).toEqual(["pawn", "pawn", "copper", "copper", "copper"]);

  await tap(white, /^Pawn.*Can be played/);
  await tap(white, "Move a pawn");
  await shows(white, "On the board, move a pawn.");
  await tap(white, "Check!");
  await shows(white, "You give check");
  await tap(white, /^Queen.*Can be bought/);
  await tap(white, "Buy and end turn");
  await shows(black, "You are in check");
  expect(await white.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);

  // The hand comes back after a restart, and in a new tab.
  const held = await hand(white);
  expect(held).toHaveLength(6);
  await server.stop();
  await shows(black, "No connection");
  await server.start();
  const again = await white.context().newPage();
  await again.goto("/companion");
  await again.getByRole("link", { name: "Back to your table" }).click();
  await expect.poll(() => hand(again)).toEqual(held);

  await shows(black, "You are in check");
  await tap(black, "Not in check");
  await shows(black, "Take back the check?");
  await tap(black, "Cancel");
  await tap(black, "Escape");
  await inDialog(black, "Escape").click();

  // The check had no answer after all.
  await shows(again, "Your turn");
  await tap(again, "Checkmate, draw or resign");
  await tap(again, /^Checkmate$/);
  await inDialog(again, "No, Black wins").waitFor();
  await snapshot(again, "companion-winner");
  await inDialog(again, "White wins").click();
  await shows(again, "You win");
  await tap(black, "Undo");
  await tap(again, "Checkmate, draw or resign");
  await tap(again, /^Checkmate$/);
  await inDialog(again, "No, Black wins").click();
  await shows(black, "You win");
});

test("a table says that it is paused, and a fallen flag is claimed from its clock", async () => {
  const { white, black } = await dealTable(await codeOf(server.url, 'base = "deck"\nclock = "0.05+0"'));
  await tap(white, "Menu");
  await tap(white, "Pause the clock");
  await shows(black, "The clock is paused");
  await snapshot(black, "companion-paused");
  await tap(black, "Resume");
  await button(black, "Claim: White is out of time").waitFor();
  await snapshot(black, "companion-flag");
  await tap(black, "Claim: White is out of time");
  await inDialog(black, "Black wins").click();
  await shows(white, "Out of time.");
});

test("the clock adds its increment, pauses, and keeps time through a reload", async () => {
  const page = await visitor(`/companion?rules=${await codeOf(server.url, 'clock = "1+2"')}`, screens.phone);
  const at = (seconds: number) => page.clock.setFixedTime(1e12 + 1000 * seconds);
  const reads = (...times: string[]) =>
    expect.poll(() => page.locator(".ClockPage-time").allInnerTexts()).toEqual(times);
  await at(0);
  await page.getByRole("link", { name: "Open the clock" }).click();
  await tap(page, "Player 2");
  await at(10);
  await tap(page, "White");
  await at(15);
  await page.reload();
  await reads("0:52", "0:55");

  await tap(page, "Pause");
  await at(100);
  await tap(page, "Resume");
  await at(101);
  await reads("0:52", "0:54");
  await at(155);
  await shows(page, "Out of time");
});

test("the kit prints every card at poker size, with nothing cut off", async () => {
  const piles = ["copper", "silver", "gold", "pawn", "rook", "knight", "bishop", "king", "queen"].map(
    (name) => `${name}.pile = 0`,
  );
  const code = await codeOf(
    server.url,
    `base = "advanced-deck"
    notes = "${"The loser makes the tea. ".repeat(40)}"
    [deck]
    suits = true
    stacking = true
    [deck.cards]
    ${piles.join("\n")}
    wwwwwwwwwwwwwwwwwwww = { cost = 99, pile = 2, moves = "PNBRQ", draw = 9, actions = 9, buys = 9, gain = 9, promote = true, upgrade = 9 }`,
  );
  const page = await visitor(`/print/${code}`);
  await shows(page, "Print 6 pages");
  expect(await page.locator("[data-card]").count()).toBe(10 + 2 + 2 * 5);
  expect(await page.locator(".Paper-credits").last().textContent()).toMatch(/Patrick Buckendorf.*Cburnett/);

  for (const [paper, points] of Object.entries({ A4: /^59[45]\S* 84[12]/, Letter: /^612 792/ })) {
    await page.emulateMedia({ media: "screen" });
    await page.getByRole("radio", { name: paper }).check();
    await page.emulateMedia({ media: "print" });
    const card = await page.locator("[data-card] .Card").last().boundingBox();
    expect([card?.width, card?.height].map((pixels = 0) => (pixels / 96).toFixed(2))).toEqual(["2.50", "3.50"]);
    const cutOff = await page
      .locator("[data-fit], [data-card] :is([data-part=name], [data-part=text])")
      .evaluateAll((parts) =>
        parts
          .filter((part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1)
          .map((part) => part.textContent),
      );
    expect(cutOff).toEqual([]);

    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([^\]]+)\]/g)].map(([, size]) => size);
    expect(sizes).toEqual(Array(6).fill(expect.stringMatching(points)));
  }
});
