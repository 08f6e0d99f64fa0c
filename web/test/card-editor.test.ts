import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { holding, pickCard, playCard } from "./cards";
import { screens, snapshot, withSite } from "./harness";
import { inspect } from "./inspect";
import { button, codeOf, inDialog, myTurn, postAs, press, promptShows, shows, square, viewOf } from "./play";

const { server, visitor } = withSite();

const look = async (page: Page, name: string) => process.env.LOOK && snapshot(page, `cards-${name}`);
const effect = (page: Page, place: string) => page.getByRole("group", { name: `Effect ${place}:` });
const tool = (row: Locator, name: string) => row.getByRole("button", { name, exact: true }).first();
const face = (page: Page) => page.locator(".CardDialog-preview .Card").getAttribute("aria-label");

async function add(page: Page, list: string, name: string): Promise<void> {
  await inDialog(page, list).first().click();
  await inDialog(page, name).click();
}

test("on a phone, a card with an attack and a choice is built, and played against a friend", async () => {
  const { rules } = holding({ copper: 4 });
  const code = await codeOf(server.url, { ...rules, deck: { ...rules.deck, hand_size: 5 } });
  const ada = await visitor(`/rules/edit?from=${code}#cards`, screens.phone);
  await button(ada, "New card").click();
  await ada.getByLabel("Card name").fill("Toll Gate");
  await inDialog(ada, "Add an effect").first().click();
  await look(ada, "palette");
  await inDialog(ada, "Opponent discards").click();
  await effect(ada, "1").getByLabel("Number").fill("4");
  await add(ada, "Add an effect", "Choose one");
  await add(ada, "Add to option 1", "Draw cards");
  await add(ada, "Add to option 2", "More coins");
  await effect(ada, "2.2.1").getByLabel("Number").fill("3");
  await look(ada, "built");
  await ada.getByRole("radio", { name: "Key" }).check();
  await look(ada, "picture");
  await button(ada, /cards to start with: more$/).click();
  await expect
    .poll(() => face(ada))
    .toBe("Toll Gate, costs 3. Your opponent discards down to 4 cards. Choose one: draw a card; or +3 coins.");
  await inDialog(ada, "Done").click();

  await button(ada, "Choose the opponent and clock").click();
  await ada.getByRole("radio", { name: /friend/i }).check();
  await button(ada, "Get the link").click();
  const bo = await visitor(await ada.getByLabel("Invitation link", { exact: true }).inputValue(), screens.phone);
  await button(bo, "Accept and play").click();
  await ada.getByRole("dialog").waitFor({ state: "detached" });
  await playCard(ada, "toll-gate");
  await promptShows(bo, "Discard down to 4 cards.");
  await pickCard(bo, "copper", "Discard Copper");
  await press(ada, "2 +3 coins.");
  const { cards } = await viewOf(ada);
  expect([cards?.white.private?.purse, cards?.black.hand_size]).toEqual([7, 4]);
});

test("effects are reordered, nested and given conditions, and a problem stands at its effect", async () => {
  const effects = [{ draw: 1 }, { move: "N" }, { choose: [[{ coins: 1 }], [{ trash: 1 }]] }];
  const code = await codeOf(server.url, { base: "deck", deck: { cards: { ploy: { cost: 4, effects } } } });
  const page = await visitor(`/rules/edit?from=${code}#cards`);
  await button(page, "Edit the Ploy card").click();
  await tool(effect(page, "2"), "Move up").click();
  await effect(page, "1").getByRole("checkbox", { name: "Bishop" }).check();
  await tool(effect(page, "2"), "Conditions and place").click();
  await effect(page, "2").getByLabel("When").selectOption("If you have captured this turn");
  await effect(page, "2").getByLabel("Place", { exact: true }).selectOption("In effect 3, option 1");
  await effect(page, "2.2.1").getByLabel("How many").selectOption("any number of");
  await effect(page, "2.2.1").getByLabel("Which cards").selectOption("Copper cards");
  await effect(page, "2.1.2").getByLabel("Number").fill("77");
  expect(await effect(page, "2.1.2").getByRole("alert").innerText()).toMatch(/^77 is not allowed for draw/);
  await effect(page, "2.1.2").getByLabel("Number").fill("2");
  await expect.poll(() => face(page)).toContain("draw 2 cards");
  expect(await inspect(page, "cards-dialog")).toEqual([]);

  await inDialog(page, "Try it").click();
  await myTurn(page);
  const { rules, cards } = await viewOf(page);
  expect(cards?.white.private?.hand).toContain("ploy");
  expect(rules.deck?.cards.ploy?.effects).toEqual([
    { move: "NB" },
    { choose: [[{ coins: 1 }, { draw: 2, if: "captured" }], [{ trash: 99, card: "copper" }]] },
  ]);
  await page.goBack();
  await button(page, "Edit the Ploy card").click();
  await page.getByRole("link", { name: "Try other prices in the lab" }).click();
  await expect
    .poll(() => page.locator("form select option:checked").allInnerTexts())
    .toContainEqual(expect.stringMatching(/ploy/i));
});

test("cards come from the gallery and from a link, and never in place of one's own", async () => {
  const theirs = { spy: { cost: 9, coins: 1 }, ferry: { cost: 2, effects: [{ swap: "any" }] } };
  const link = `${server.url}/r/${await codeOf(server.url, { base: "deck", deck: { cards: theirs } })}`;
  const page = await visitor("/rules/edit?from=deck#cards");
  await button(page, "Ready-made cards").click();
  await inDialog(page, "Add Spy").waitFor();
  expect(await inspect(page, "cards-gallery")).toEqual([]);
  await inDialog(page, "Add Spy").click();
  await expect.poll(() => face(page)).toContain("Look at your opponent's hand.");
  await inDialog(page, "Done").click();

  await button(page, "Ready-made cards").click();
  await page.getByText("Cards from another rule set").click();
  await page.getByLabel("Its link").fill("nonsense");
  await inDialog(page, "Show its cards").click();
  await page.getByRole("dialog").getByRole("alert").waitFor();
  await page.getByLabel("Its link").fill(link);
  await inDialog(page, "Show its cards").click();
  await inDialog(page, "Add this card").click();
  await shows(page, "A new card, Ferry.");
  await shows(page, "A new card, Spy. Look at");
});

test("the companion asks each choice of the right phone, and reminds of the duck", async () => {
  const raid = { effects: [{ move: "N" }, { choose: [[{ discard_to: 2, who: "opponent" }], [{ gain: 3 }]] }] };
  const { rules } = holding({ raid, copper: 2 });
  const white = await visitor("/healthz", screens.phone);
  const duck = { ...rules, chess: { duck: true, goal: "capture-king" } };
  const { id, invite } = await postAs(white, "/api/v1/companions", { rules: duck, colour: "white" });
  const black = await visitor("/healthz", screens.phone);
  await postAs(black, `/api/v1/companions/${id}/join`, { invite });
  for (const page of [white, black]) await page.goto(`/cards/${id}`);
  await button(white, "Deal the cards").click();
  await button(white, /^Raid.*Can be played/).click();
  await inDialog(white, "Play the card").click();
  await shows(white, "On the board: Move a knight.");
  await button(white, "I did it").click();
  await button(white, /^Your opponent discards/).waitFor();
  await look(white, "companion");
  await button(white, /^Your opponent discards/).click();
  await shows(white, "Black must answer Raid");
  await shows(black, "White's Raid");
  await look(black, "companion-attacked");
  await button(black, /^Raid.*Can be picked/).click();
  await inDialog(black, "Discard Raid").click();
  await shows(white, "Your turn");
  await button(white, "End turn").click();
  await inDialog(white, "End turn").click();
  await shows(white, "Now move the duck on the board.");
  await shows(black, "White moves the duck first.");
});

test("the home page, the rulebook and the print kit show a card's own face", async () => {
  const page = await visitor("/", screens.phone);
  await button(page, "Deck Chess: Intrigue").scrollIntoViewIfNeeded();
  await page.locator('.Card[aria-label*="Look at your opponent\'s hand"] use[href$="#spyglass"]').waitFor();
  await look(page, "home");
  for (const address of ["/r/deck-intrigue", "/print/deck-intrigue"]) {
    await page.goto(address);
    await page.locator(".Card", { hasText: "Your opponent discards down to" }).first().waitFor({ state: "attached" });
  }
  await page
    .getByText(/Other pictures from game-icons.net/)
    .first()
    .waitFor({ state: "attached" });
});

test("games with the same moves under other rules keep their own lines", async () => {
  const page = await visitor("/healthz");
  const review = async (rules: string) => {
    const { id, token } = await postAs(page, "/api/v1/games", { rules, opponent: "here", actions: ["e2e4", "e7e5"] });
    await postAs(page, `/api/v1/games/${id}/resign`, {}, { Authorization: `Bearer ${token}` });
    await page.goto(`/review/${id}`);
    await button(page, /^e5/).first().click();
    await page.locator('[data-ready="true"] [aria-label="e5, black pawn"]').waitFor();
  };
  await page.evaluate(() => localStorage.setItem("houserook.variations.chess standard.e2e4.e7e5", "e2e4.c7c5."));
  await review("atomic");
  for (const name of ["h2", "h3"]) await square(page, name).click();
  await page.locator(".MoveTree-variation", { hasText: "h3" }).waitFor();
  await review("chess");
  await page.locator(".MoveTree-variation", { hasText: "c5" }).waitFor();
  await page.waitForLoadState("networkidle");
  expect(await page.locator(".MoveTree-variation").count()).toBe(1);
  await review("atomic");
  await page.locator(".MoveTree-variation", { hasText: "h3" }).waitFor();
});
