import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import gallery from "../src/pages/editor/pieces/gallery.json";
import { Server, screens, withSite } from "./harness";
import { inspect } from "./inspect";
import { button, inDialog, move, myTurn, postAs, says, shows, square } from "./play";

const { server, visitor } = withSite();

const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const offset = (page: Page, files: number, rows: number) => page.locator(`[data-offset="${files},${rows}"]`);
const betza = (page: Page) => page.getByRole("textbox", { name: /^As text/ });
const textIs = (page: Page, text: string) => expect.poll(() => betza(page).inputValue()).toBe(text);

async function newPiece(model: RegExp, from = "chess"): Promise<Page> {
  const page = await visitor(`/rules/edit?from=${from}#pieces`, screens.phone);
  await button(page, "New piece").tap();
  await inDialog(page, model).tap();
  return page;
}

async function tomlHas(page: Page, text: string): Promise<void> {
  await button(page, "TOML").click();
  await expect.poll(() => page.getByLabel("Rule file").inputValue()).toContain(text);
}

test("a piece is invented by tapping and given a rank, which is earned on another server", async () => {
  const author = await newPiece(/^Start from scratch/, "advanced");
  await offset(author, 1, 3).tap();
  await textIs(author, "C");
  await inDialog(author, "Name").tap();
  await author.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill("Sand ship");
  await radio(author, "camel").tap();
  await inDialog(author, "Place it").tap();
  await author.getByRole("checkbox", { name: "Knights" }).tap();
  await button(author, "Give it a rank").tap();
  await radio(author, "Reaching a row").tap();
  await radio(author, "4").tap();
  await button(author, "Next").tap();
  await radio(author, "Slide").tap();
  await offset(author, 0, 2).tap();
  await button(author, "Done").tap();
  await button(author, "Share").tap();
  const link = await author.getByLabel("Link to these rules").inputValue();

  const other = await new Server().start();
  onTestFinished(() => other.remove());
  const friend = await visitor(link.replace(server.url, other.url), { ...screens.phone, baseURL: other.url });
  await button(friend, /^Play these rules/).tap();
  await expect.poll(() => says(friend, "b1")).toContain("white Sand ship");
  await square(friend, "b1").tap();
  expect(await says(friend, "c4")).toContain("legal move");
  expect(await says(friend, "c3")).not.toContain("legal move");
  await square(friend, "b1").tap();
  await move(friend, "b1c4");
  expect(await says(friend, "c4")).toContain("white Captain");
  await myTurn(friend);
  await move(friend, "c4c3");
  expect(await says(friend, "c3")).toContain("white Captain");
  expect(friend.url()).toContain(other.url);
});

test("the text and the diagram follow each other, and a bad text is refused with its place and kept", async () => {
  const page = await newPiece(/^Cannon/);
  await expect
    .poll(() => offset(page, 0, 2).getAttribute("aria-label"))
    .toBe("2 forward: slides only to move and jumps a piece and slides only to capture");
  await betza(page).fill("fB2");
  await expect
    .poll(() => offset(page, -2, 2).getAttribute("aria-label"))
    .toBe("2 forward, 2 left: slides up to 2 steps");
  await radio(page, "Only capture").tap();
  await radio(page, "Left and right").tap();
  await offset(page, 1, -2).tap();
  await textIs(page, "fB2bcN");
  await button(page, "Undo").tap();
  await textIs(page, "fB2");
  await expect.poll(() => page.locator(".MovesStep-words").innerText()).toMatch(/diagonally forward\. fB2$/);

  await betza(page).fill("fB2X");
  await shows(page, /At character 4, "X" is no move/);
  await page.reload();
  await button(page, "Edit the cannon").tap();
  await textIs(page, "fB2X");
});

test("taps made with no connection are all kept, through a new name and the closing of the dialog", async () => {
  const page = await newPiece(/^Start from scratch/);
  await page.context().setOffline(true);
  for (const rows of [1, 2, 3, 2]) await offset(page, 0, rows).tap();
  await inDialog(page, "Name").tap();
  await page.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill("Hopper");
  await page.getByRole("dialog").getByRole("alert").waitFor();
  await button(page, "Done").tap();
  await page.context().setOffline(false);
  await tomlHas(page, '[pieces.hopper]\nletter = "H"\nmoves = "WH"');
});

test("a piece is tried, placed by hand, given a card, removed and brought back", async () => {
  const page = await newPiece(/^Grasshopper/, "deck");
  await inDialog(page, "Try it").tap();
  await expect.poll(() => says(page, "d7")).toContain("legal move");
  expect(await says(page, "d5")).toBe("d5, empty");
  await square(page, "d7").tap();
  await expect.poll(() => says(page, "d7")).toContain("white grasshopper");

  await inDialog(page, "Place it").tap();
  await page.getByRole("checkbox", { name: "Pawns may promote to it" }).tap();
  await page.getByRole("checkbox", { name: "Knight", exact: true }).tap();
  await button(page, "Place it by hand").tap();
  await square(page, "a3").tap();
  await tomlHas(page, "8/8/8/G7/PPPPPPPP");
  await tomlHas(page, 'moves = "NG"');

  await button(page, "Pieces").tap();
  await button(page, "Edit the grasshopper").tap();
  await button(page, "Remove the grasshopper").tap();
  await shows(page, "It is taken out of the start position, what pawns promote to and the knight card.");
  await shows(page, "Deck Chess, so far");
  await button(page, "Undo").tap();
  await tomlHas(page, 'promote_to = "QRBNG"');
});

test("a rank is earned on the practice board, and one that can't be earned has a warning", async () => {
  const page = await visitor("/rules/edit?from=advanced#pieces", screens.phone);
  await button(page, "Edit the Bastion").tap();
  await radio(page, "Capturing").tap();
  await inDialog(page, "Try it").tap();
  await radio(page, "Rook").tap();
  await expect.poll(() => says(page, "d6")).toContain("legal move");
  await square(page, "d6").tap();
  await shows(page, "That earned the rank of Bastion.");

  await inDialog(page, "Earning").tap();
  await radio(page, "Castling").tap();
  await inDialog(page, "Try it").tap();
  await radio(page, "Rook").tap();
  await expect.poll(() => says(page, "b1")).toContain("legal move");
  await square(page, "e1").tap();
  await square(page, "c1").tap();
  await expect.poll(() => says(page, "d1")).toContain("white Bastion");

  await inDialog(page, "Earning").tap();
  await radio(page, "Its king's first check").tap();
  await inDialog(page, "Try it").tap();
  await radio(page, "Rook").tap();
  await shows(page, "Move for Black");
  await square(page, "g8").tap();
  await square(page, "g1").tap();
  await expect.poll(() => says(page, "d4")).toContain("white Bastion");

  await inDialog(page, "Earning").tap();
  await radio(page, "Castling").tap();
  await radio(page, "Knight").tap();
  await page.getByRole("dialog").getByText("No piece can become a Bastion: a knight never castles.").waitFor();
  await button(page, "Reset the Bastion").tap();
  await shows(page, "Advanced Chess, so far");
});

test("a piece that replaces another takes over its cards, and a new letter is followed everywhere", async () => {
  const page = await newPiece(/^Amazon/, "deck");
  await inDialog(page, "Place it").tap();
  await page.getByRole("checkbox", { name: "Knights" }).tap();
  expect(await page.getByRole("checkbox", { name: "Knight", exact: true }).isChecked()).toBe(true);
  await button(page, "Done").tap();
  await button(page, "Edit the rook").tap();
  await inDialog(page, "Name").tap();
  await page.getByRole("combobox", { name: "Letter" }).selectOption("T");
  await shows(page, /T has taken the place of R in the start position, what pawns promote to.* the rook card/);
  await button(page, "Done").tap();
  await tomlHas(page, "TZBQKBZT w KQkq");

  await button(page, "Pieces").tap();
  await button(page, "Play with ranks").tap();
  await shows(page, "The rook now has the letter R, since T is for the Bastion.");
  await tomlHas(page, "RZBQKBZR w KQkq");
});

test("the server reads each piece of the gallery, and writes it back the same", async () => {
  const page = await visitor("/");
  for (const { moves } of gallery) {
    const { rays } = await postAs(page, "/api/v1/rules/moves", { text: moves });
    expect(rays.length, moves).toBeGreaterThan(0);
    expect((await postAs(page, "/api/v1/rules/moves", { rays })).rays, moves).toEqual(rays);
  }
});

test("every step fits a phone, and can be read by all", async () => {
  const page = await visitor("/rules/edit?from=advanced-heroes#pieces");
  await button(page, "Edit the Hero").waitFor();
  const faults = await inspect(page, "invent-list");
  await button(page, "New piece").click();
  faults.push(...(await inspect(page, "invent-gallery")));
  await inDialog(page, /^Cannon/).click();
  for (const step of ["Moves", "Name", "Try it", "Place it"]) {
    await inDialog(page, step).click();
    faults.push(...(await inspect(page, `invent-${step.slice(0, 3)}`)));
  }
  await button(page, "Give it a rank").click();
  faults.push(...(await inspect(page, "invent-earning")));
  expect(faults).toEqual([]);
});
