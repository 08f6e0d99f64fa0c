import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { holding, pickCard, playCard, tapCard } from "./cards";
import { screens, snapshot, violations, withSite } from "./harness";
import { focused } from "./keyboard";
import {
  acting,
  actions,
  button,
  move,
  myTurn,
  openFriendsGame,
  openGame,
  press,
  prompt,
  promptShows,
  says,
  shows,
  square,
  viewOf,
} from "./play";

const { visitor } = withSite();

const look = async (page: Page, name: string) => process.env.LOOK && snapshot(page, `effects-${name}`);
const tap = (page: Page, name: string) => acting(page, () => square(page, name).click());
const lit = (page: Page) =>
  page.locator("[data-card].Hand-playable").evaluateAll((all) => all.map((card) => card.dataset.card));
const marked = (page: Page) =>
  page.locator('[aria-label$="marked"]').evaluateAll((all) => all.map((cell) => cell.dataset.square).sort());
const played = async (page: Page) => (await actions(page)).filter((action) => !action.startsWith("shuffle"));

const raid = { title: "Night Raid", effects: [{ coins: 2 }, { discard_to: 3, who: "opponent" }] };

test("a card's choices are made from the hand, the piles and its options, on a phone", async () => {
  const game = holding({
    "fair-deal": { effects: [{ choose: [[{ coins: 2 }], [{ gain: 4 }, { discount: 2 }]] }] },
    forge: { effects: [{ trash: 2, card: "copper" }, { upgrade: 1 }] },
    copper: 2,
    silver: 1,
  });
  const page = await openGame(visitor, game, screens.phone);
  await tapCard(page, "fair-deal");
  expect(await prompt(page)).toMatch(/^Fair Deal\s+Choose one: \+2 coins; or gain a card/);
  await press(page, "Play the card");
  await look(page, "options");
  expect(await violations(page)).toEqual([]);
  await button(page, "See board").click();
  expect(await page.locator("[data-option]").count()).toBe(0);
  await page.reload();
  await press(page, /^2 Gain a card/);

  const piles = page.getByRole("dialog", { name: "Gain a card" });
  await piles.locator('[data-spot="pile-gold"]').click();
  expect(await piles.innerText()).toContain("It can't be gained this way.");
  await piles.locator('[data-spot="pile-knight"]').click();
  await press(page, "Gain Knight");

  await playCard(page, "forge");
  expect(await lit(page)).toEqual(["copper", "copper"]);
  await look(page, "trash");
  await pickCard(page, "copper", "Trash Copper");
  await press(page, "Undo");
  await pickCard(page, "copper", "Trash Copper");
  await press(page, "Done");
  await pickCard(page, "copper", "Trash Copper");
  await piles.locator('[data-spot="pile-silver"]').click();
  await press(page, "Gain Silver");

  await button(page, "Buy").click();
  await page.locator('[data-spot="pile-bishop"]').click();
  const cost = (await viewOf(page)).rules.deck?.cards.bishop?.cost ?? 0;
  await press(page, `Buy Bishop for ${cost - 2}`);
  expect((await played(page)).join(", ")).toBe(
    "fair-deal, option 2, pick knight, forge, pick copper, done, pick copper, pick silver, buy bishop",
  );
});

test("effects on the board mark their squares, and the log tells of each", async () => {
  const game = holding(
    {
      trick: { effects: [{ swap: "NB" }, { freeze: "R" }, { move: "K", as: "N" }] },
      dub: { effects: [{ promote: true }, { sacrifice: "B" }, { coins: 3, if: "previous" }] },
    },
    "r3k3/8/8/8/8/8/P7/1NB1K3 w - - 0 1",
  );
  const page = await openGame(visitor, game, { viewport: { width: 1440, height: 900 } });
  await playCard(page, "trick");
  expect(await marked(page)).toEqual(["b1", "c1"]);
  await tap(page, "b1");
  expect([await prompt(page), await marked(page)]).toEqual([expect.stringContaining("the other piece"), ["c1"]]);
  await tap(page, "c1");
  await tap(page, "a8");
  expect(await says(page, "a8")).toBe("a8, black rook, frozen");
  await move(page, "e1f3");
  await playCard(page, "dub");
  await tap(page, "a2");
  await look(page, "promote");
  await press(page, "Rook");
  await tap(page, "b1");
  expect((await viewOf(page)).board).toBe("r3k3/8/8/8/8/5K2/R7/2N5");
  await look(page, "board");
  expect(await page.locator(".MoveRows").innerText()).toMatch(
    /Trick.*Nb1~Bc1.*Freezes a8.*Ke1f3.*a2=R.*-Bb1.*\+3 coins/s,
  );
  expect(await page.getByRole("log").innerText()).toContain("White chooses to give up the bishop on b1. +3 coins.");
});

test("an attack waits for the friend, on their clock, and a look opens their hand", async () => {
  const game = holding({ raid, peek: { effects: [{ look: "hand" }] }, copper: 3 });
  const { white, black } = await openFriendsGame(visitor, { ...game, clock: "5+0" }, screens.smallPhone);
  await playCard(white, "raid");
  await promptShows(white, "Black must answer Night Raid");
  await promptShows(black, "Ada's Night Raid: 2 to go");
  await look(black, "attacked");
  await pickCard(black, "copper", "Discard Copper");
  await black.reload();
  await pickCard(black, "raid", "Discard Night Raid");
  await playCard(white, "peek");
  const seen = white.getByRole("dialog").locator("section", { hasText: "Seen in the hand" });
  await seen.getByRole("img", { name: /^Peek/ }).waitFor();
  expect(await seen.innerText()).toContain("3 cards");
  await look(white, "seen");
  await button(white, "Close").click();
  await button(white, /^Moves/).click();
  expect(await white.locator(".MoveRows-turn").count()).toBe(1);
  expect(await white.locator(".MoveRows").innerText()).toMatch(/Night Raid\s+\+2 coins.*Discards Copper/s);
  await look(white, "log");
});

test("at one device an attack passes the device and back, by keyboard alone", async () => {
  const either = { effects: [{ choose: [[{ discard: 1, exactly: true, who: "opponent" }], []] }] };
  const page = await openGame(visitor, holding({ either, gold: 1 }));
  const type = (line: string) =>
    acting(page, () =>
      page
        .getByLabel("Type a move")
        .fill(line)
        .then(() => page.keyboard.press("Enter")),
    );
  await myTurn(page);
  await page.keyboard.press("1");
  await press(page, "Play the card");
  await expect.poll(() => focused(page)).toMatch(/^1 Your opponent discards/);
  await acting(page, () => page.keyboard.press("Enter"));
  await promptShows(page, "Black must answer Either");
  expect(await page.locator("[data-card]").count()).toBe(0);
  await type("gold");
  await page.getByText("Pass the device to White").waitFor();
  expect(await played(page)).toEqual(["either", "option 1", "pick gold"]);
});

test("the computer answers an attack, and a guard is shown", async () => {
  const computer = { opponent: "computer", level: 1 } as const;
  const page = await openGame(visitor, { ...holding({ raid, copper: 4 }), ...computer });
  await playCard(page, "raid");
  await myTurn(page);
  expect((await viewOf(page)).cards?.black.hand_size).toBe(3);
  expect(await page.getByRole("log").innerText()).toMatch(/Computer discards .*Computer discards /s);

  const guarded = await openGame(visitor, { ...holding({ raid, wall: { blocks: true }, copper: 3 }), ...computer });
  await playCard(guarded, "raid");
  await promptShows(guarded, "Computer blocks Night Raid with Wall.");
});

test.for(["phone", "desktop", "landscape"] as const)(
  "a market of twenty piles is all in sight on a %s",
  async (screen) => {
    const page = await openGame(visitor, { rules: "deck-market" }, screens[screen]);
    await myTurn(page);
    await look(page, `hand-${screen}`);
    if (screen !== "desktop") await button(page, "Buy").click();
    await page.locator('[data-spot="pile-gold"]').waitFor();
    await look(page, `market-${screen}`);
    const piles = await page.locator('[data-spot^="pile-"]').evaluateAll((all) =>
      all.map((pile) => {
        const { x, y, width, height } = pile.getBoundingClientRect();
        return width >= 44 && pile.contains(document.elementFromPoint(x + width / 2, y + height - 4));
      }),
    );
    expect(piles.length).toBeGreaterThanOrEqual(20);
    expect(piles).not.toContain(false);
  },
);

test("beside cards, a pocket and a clock, a phone still has room for a name", async () => {
  const rules = { base: "deck", chess: { drops: true } };
  const { black } = await openFriendsGame(visitor, { rules, clock: "5+0", name: "Adelaide" }, screens.phone);
  await look(black, "crowded");
  const name = black.locator(".PlayerBar-name", { hasText: "Adelaide" });
  expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test("reading a card with a long text leaves the hand where it is", async () => {
  const effects = Array.from({ length: 9 }, () => ({ trash: 2, if: "behind" }));
  const page = await openGame(visitor, holding({ saga: { effects }, copper: 1 }), screens.smallPhone);
  await myTurn(page);
  const before = await page.locator(".Hand").boundingBox();
  await tapCard(page, "saga");
  await promptShows(page, "trash up to 2 cards");
  await look(page, "long");
  expect(await page.locator(".Hand").boundingBox()).toEqual(before);
});

test("a deck can be looked at while the connection is lost", async () => {
  const page = await openGame(visitor, holding({ raid }), screens.phone);
  const fetched = page.waitForRequest(/\/Panels-.*js$/);
  await tapCard(page, "raid");
  const script = await fetched;
  await page.evaluate(`import("${script.url()}").then(() => true)`);
  await page.context().setOffline(true);
  await page.getByRole("button", { name: "White's deck" }).click();
  await shows(page, "The whole deck");
});
