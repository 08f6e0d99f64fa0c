import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Declarations } from "../src/api/rules";
import { screens, withSite } from "./harness";
import { description, focused, tabTo } from "./keyboard";
import { button, inDialog, says, square, viewOf } from "./play";

const { visitor } = withSite();

async function expectToml(page: Page, toml: string): Promise<void> {
  await button(page, "TOML").click();
  await expect.poll(() => page.getByLabel("Rule file").inputValue()).toBe(toml);
}

/** The keys of a piece or a rank, which have a dialog of their own, or all the others. */
async function declaredKeys(page: Page, ofPieces: boolean) {
  const { keys }: Declarations = await (await page.request.get("/api/v1/rules/keys")).json();
  return keys.filter(({ path }) => /^(pieces|ranks)\./.test(path) === ofPieces);
}

test("every declared key has a control and its help", async () => {
  const page = await visitor("/rules/edit?from=advanced-deck");
  const keys = await declaredKeys(page, false);
  const seen = new Map<string, string>();
  const look = async () => {
    const rows = await page
      .locator("[data-rule]:has(input, textarea, [data-add], .row > [aria-haspopup])")
      .evaluateAll((all) => all.map((row) => [row.getAttribute("data-rule"), row.querySelector("p")?.textContent]));
    for (const [path, help] of rows) seen.set(String(path).replace(".gold.", ".*."), String(help));
  };

  await page.getByRole("checkbox", { name: "Stacking" }).check();
  for (const more of await page.locator("summary").all()) await more.click();
  await look();
  for (const name of ["Cards", "Edit the Gold card"]) {
    await button(page, name).click();
    await look();
  }
  seen.set("name", await page.locator("#name-help").innerText());
  expect(seen).toEqual(new Map(keys.map(({ path, help }) => [path, help])));
});

test("every key of a piece or a rank has a control in its dialog", async () => {
  const page = await visitor("/rules/edit?from=advanced#pieces");
  const keys = await declaredKeys(page, true);
  const label = (field: string) => keys.find(({ path }) => path === `ranks.*.${field}`)?.label ?? field;
  const dialog = page.getByRole("dialog");
  const group = (name: string | RegExp) => dialog.getByRole("group", { name });
  const text = dialog.getByRole("textbox", { name: /^As text/ });
  const look = {
    title: dialog.getByRole("textbox", { name: "Name" }),
    letter: dialog.getByRole("combobox", { name: "Letter" }),
    picture: group(/picture/i),
  };
  const seen: string[] = [];
  for (const [table, title, steps] of [
    ["pieces", "rook", { Moves: { moves: text }, Name: look }],
    ["ranks", "Champion", { Earning: { prey: group("It must capture") } }],
    [
      "ranks",
      "Lancer",
      {
        Earning: { earned: group(label("earned")), from: group(label("from")), row: group(/this row or beyond/) },
        Moves: { adds: text, swap: dialog.getByRole("checkbox", { name: label("swap") }) },
        Name: look,
      },
    ],
  ] as const) {
    await button(page, `Edit the ${title}`).click();
    for (const [step, controls] of Object.entries<Record<string, Locator>>(steps)) {
      await inDialog(page, step).click();
      for (const [field, control] of Object.entries(controls)) {
        await control.waitFor();
        seen.push(`${table}.*.${field}`);
      }
    }
    await button(page, "Done").click();
  }
  expect(seen.sort()).toEqual(keys.map(({ path }) => path).sort());
});

test("the form and the TOML stay in step, and neither a mistake nor a reload loses the rules", async () => {
  const page = await visitor("/rules/edit");
  await page.getByRole("checkbox", { name: "Castling" }).uncheck();
  await expectToml(page, 'base = "chess"\n\n[chess]\ncastling = false\n');

  await page.getByLabel("Rule file").fill('base = "deck"\n[deck]\nhandsize = 7');
  await page.getByText('Line 3: deck.handsize: unknown key (did you mean "hand_size"?)').first().waitFor();
  await button(page, /^Play these rules/).click();
  await page.getByText("There is a problem to put right first.").first().waitFor();
  await page.getByLabel("Rule file").fill('base = "deck"\n[deck]\nHand-Size = "7"');
  await button(page, "Rules").click();
  const handSize = page.getByRole("spinbutton", { name: "Hand size" });
  await expect.poll(() => handSize.inputValue()).toBe("7");

  await handSize.fill("70");
  await page.locator(".field-error", { hasText: "from 1 to 20" }).waitFor();
  await page.reload();
  expect(await handSize.inputValue()).toBe("7");

  await button(page, "Start from…").click();
  await button(page, "Three-check").click();
  await button(page, "Reset Checks to win").waitFor();
  await page.goBack();
  await button(page, "Reset Hand size").click();
  await button(page, "Rulebook").click();
  await page.getByRole("heading", { name: "Deck Chess", exact: true, level: 1 }).waitFor();
  await page.goBack();
  await expectToml(page, 'base = "deck"\n');
});

test("the board editor gives odds, places ranked pieces, and warns of a start that is over", async () => {
  const page = await visitor("/rules/edit?from=advanced");
  await button(page, "Odds and positions").click();
  await page.getByRole("group", { name: "Black plays without" }).getByLabel("Rook").check();
  await page.getByText("Black starts without the a8 rook.").first().waitFor();
  await button(page, "Place a white Lancer").click();
  await square(page, "g1").click();
  await square(page, "e2").dragTo(square(page, "e4"));
  await expect
    .poll(() => page.getByLabel("FEN").inputValue())
    .toBe("1nbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBLR w KQk - 0 1");

  await square(page, "a2").dragTo(page.getByRole("textbox", { name: "Name" }));
  await expect.poll(() => says(page, "a2")).toBe("a2, empty");

  await button(page, "Kings only").click();
  await page.getByText("The game is over before it starts").first().waitFor();
  await button(page, "Remove pieces").click();
  await square(page, "e1").press("Enter");
  await page.locator(".field-error", { hasText: "White has no piece" }).waitFor();
  await button(page, "Usual position").click();
  await expectToml(page, 'base = "advanced"\n');
});

test("a new card is named, dealt, refused under a word that starts an action, and deleted", async () => {
  const page = await visitor("/rules/edit?from=deck", screens.phone);
  await button(page, "Cards").click();
  await button(page, "New card").click();
  await button(page, /cards to start with: more$/).click();
  await page.getByLabel("Card name").fill("Buy");
  await page.getByRole("dialog").getByText("start other actions").waitFor();
  await page.getByLabel("Card name").fill("constructor");
  await button(page, "Coins: more").click();
  await button(page, "Done").click();
  const deck = "[deck]\nstarting_deck = { constructor = 1, copper = 3, pawn = 2 }";
  await expectToml(page, `base = "deck"\n\n${deck}\n\n[deck.cards.constructor]\ncost = 3\ncoins = 1\n`);

  await button(page, "Cards").click();
  await button(page, "Edit the Constructor card").click();
  await button(page, "Delete card").click();
  await expectToml(page, 'base = "deck"\n');
});

test("by keyboard alone, a designer changes a rule, adds a card, shares the rules and plays them", async () => {
  const page = await visitor("/rules/edit");
  const { keyboard } = page;
  const hears = (text: string) => page.getByRole("status").filter({ hasText: text }).last().waitFor();
  await tabTo(page, "Chess", "input");
  for (const _ of ["Advanced Chess", "Deck Chess"]) await keyboard.press("ArrowRight");
  await tabTo(page, "Hand size");
  await keyboard.press("ArrowUp");
  await hears("A hand is 6 cards.");
  expect(await description(page)).toBe("How many cards you draw at the end of your turn.");

  await tabTo(page, "Cards", "button", "Shift+Tab");
  await keyboard.press("Enter");
  await tabTo(page, "New card");
  await keyboard.press("Enter");
  await tabTo(page, "Card name");
  await keyboard.type("raider");
  await tabTo(page, "Knight");
  await keyboard.press("Space");
  await hears("A new card, Raider. Move a knight.");
  await tabTo(page, "Raider cards to start with");
  await keyboard.type("1");
  await tabTo(page, "Done");
  await keyboard.press("Enter");
  await expect.poll(() => focused(page)).toBe("Edit the Raider card");

  await tabTo(page, "Share");
  await keyboard.press("Enter");
  await tabTo(page, "Link to these rules");
  const link = await page.locator(":focus").inputValue();
  await keyboard.press("Escape");
  await tabTo(page, "Play these rules", "button", "Shift+Tab");
  await keyboard.press("Enter");
  await square(page, "e2").waitFor();
  const deck = { hand_size: 6, starting_deck: { raider: 1 }, cards: { raider: { moves: "N" } } };
  expect((await viewOf(page)).rules).toMatchObject({ deck });

  await page.goBack();
  await button(page, "Edit the Raider card").waitFor();
  await page.goto(link);
  await page.getByText("A new card, Raider.").first().waitFor();
});
