/** Playing in the page as a person does. The API is used only to set a game up, and to check what was recorded. */

import type { BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import type { NewGame, Option, View } from "../src/api/types";

type Visitor = (address?: string, options?: BrowserContextOptions) => Promise<Page>;

export const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const inDialog = (page: Page, name: string | RegExp) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true });
export const prompt = (page: Page) => page.locator(".PromptBox p").innerText();

export const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
export const promptShows = (page: Page, text: string) => page.locator(".PromptBox", { hasText: text }).waitFor();

/** Posts to the API as a page's browser, and expects it to agree. */
export async function postAs(page: Page, path: string, data: object, headers?: Record<string, string>) {
  const reply = await page.request.post(path, { headers, data });
  expect(reply.ok(), await reply.text()).toBe(true);
  return reply.json();
}

/** The share code of some rules, from the server at an address. */
export async function codeOf(address: string, rules: string | object): Promise<string> {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ rules }) };
  return (await (await fetch(new URL("/api/v1/rules/check", address), request)).json()).sheet.code;
}

/** What a screen reader hears of a square: "e4, white pawn". */
export const says = (page: Page, name: string) => square(page, name).getAttribute("aria-label");

/** Starts a game from the home page, with the defaults unless some choices are named. */
export async function startGame(page: Page, game: string, ...choices: string[]): Promise<void> {
  await button(page, game).click();
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
  await button(page, /Start game|Get the link/).click();
  await square(page, "e2").waitFor();
}

/** A new visitor at a game under any rules; at one device unless it says otherwise. */
export async function openGame(visitor: Visitor, game: NewGame, options?: BrowserContextOptions): Promise<Page> {
  const page = await visitor("/healthz", options);
  const { id } = await postAs(page, "/api/v1/games", { opponent: "here", colour: "white", ...game });
  await page.goto(`/g/${id}`);
  await square(page, "a1").waitFor();
  return page;
}

async function seatOf(page: Page) {
  const id = new URL(page.url()).pathname.split("/").at(-1);
  const token = await page.evaluate((key) => sessionStorage.getItem(key), `houserook.seat.${id}`);
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  return { url: `/api/v1/games/${id}`, headers };
}

/** The server's view for the seat that this page holds. */
export async function viewOf(page: Page): Promise<View> {
  const { url, headers } = await seatOf(page);
  return (await page.request.get(url, { headers })).json();
}

/** Makes a request for this page's seat, to get to a position quickly. */
export async function post(page: Page, request: string, data: object): Promise<void> {
  const { url, headers } = await seatOf(page);
  await postAs(page, `${url}/${request}`, data, headers);
}

/** Waits until this page's player can act, lifting any cover. */
export async function myTurn(page: Page): Promise<void> {
  await page.locator('.GameLayout[data-ready="true"], [data-cover]').first().waitFor();
  if (await page.locator("[data-cover]").isVisible()) await button(page, /^Show my (hand|pieces)$/).click();
}

/** Does something on this player's turn, and waits until the server has taken it. */
export async function acting(page: Page, action: () => Promise<unknown>): Promise<void> {
  await myTurn(page);
  const seq = await page.locator(".GameLayout").getAttribute("data-seq");
  await action();
  await page.waitForFunction((seq) => document.querySelector<HTMLElement>(".GameLayout")?.dataset.seq !== seq, seq);
}

export async function clickSquares(page: Page, move: string): Promise<void> {
  // The board never moves, so there is no need to wait some frames for it to stand still.
  for (const name of [move.slice(0, 2), move.slice(2, 4)]) await square(page, name).click({ force: true });
  await moveOntoOwnPiece(page);
}

/** Says that a tap on one of the player's own pieces was meant as a move, if the page asks. */
export async function moveOntoOwnPiece(page: Page): Promise<void> {
  const answer = page.locator(".VariantPicker").getByRole("button", { name: /^(Stack on it|Change places)$/ });
  if (await answer.isVisible()) await answer.click();
}

/** Clicks moves such as "e2e4 e7e5", one after another. */
export async function move(page: Page, moves: string): Promise<void> {
  for (const each of moves.split(" ")) await acting(page, () => clickSquares(page, each));
}

/** Two pages take turns at some moves. */
export async function alternate(first: Page, second: Page, moves: string): Promise<void> {
  for (const [index, each] of moves.split(" ").entries()) await move(index % 2 ? second : first, each);
}

export const press = (page: Page, name: string | RegExp) => acting(page, () => button(page, name).click());

async function takeFromPile(page: Page, card: string): Promise<void> {
  if (await button(page, "Buy").isVisible()) await button(page, "Buy").click();
  await page.locator(`[data-spot="pile-${card}"]`).click();
  await button(page, new RegExp(`^(Buy|Gain) ${card}`, "i")).click();
}

export const buy = (page: Page, card: string) => acting(page, () => takeFromPile(page, card));

export const held = (page: Page, card: string) => page.locator(`[data-card="${card}"][aria-pressed="false"]`).first();

const pieceNames: Record<string, string> = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight", p: "Pawn" };
const formButtons: Record<string, string | RegExp> = {
  move: "Move",
  promote: "Promote",
  heal: "Bring back",
  shield: "Shield",
  trash: "Trash",
  gain: "Gain a card",
  play: /Bonus only|Do nothing|Play the card/,
};

async function answerQuestions(page: Page, option: Option): Promise<void> {
  const answers: [string, string | RegExp][] = [
    ["Move with which card?", "Free escape"],
    ["Promote to", pieceNames[option.promotion ?? ""] ?? ""],
    ["Take the piece underneath along?", option.carry ? "Carry it" : "Step off"],
    ["Take the rank?", option.decline ? "Decline" : /^(?!Decline)/],
  ];
  for (const [question, name] of answers) {
    const picker = page.getByRole("dialog", { name: question });
    if (await picker.isVisible()) await picker.getByRole("button", { name }).click();
  }
}

/** Makes any legal action but the choice of Veterans, by the clicks that lead to it. */
export function perform(page: Page, option: Option): Promise<void> {
  const { kind, card, from, to, castle, trashed, gained } = option;
  return acting(page, async () => {
    if (kind === "end") await button(page, "End turn").click();
    if (card) {
      await held(page, card).click({ position: { x: 12, y: 30 } });
      await button(page, formButtons[kind] ?? "").click();
    }
    if (from) await square(page, from).click();
    if (to) await square(page, castle?.rook_from ?? to).click();
    if (trashed) {
      const other = held(page, trashed);
      const copy = (await other.count()) > 0 ? other : page.locator(`[data-card="${trashed}"]`);
      await copy.click({ position: { x: 12, y: 30 } });
      if (!gained) await button(page, /^Trash /).click();
    }
    if (gained) await takeFromPile(page, gained);
    await moveOntoOwnPiece(page);
    await answerQuestions(page, option);
  });
}

/** Two people at a new game, the second by its invitation. */
export async function openFriendsGame(visitor: Visitor, game: NewGame, options?: BrowserContextOptions) {
  const white = await openGame(visitor, { opponent: "friend", name: "Ada", ...game }, options);
  const invitation = await white.getByLabel("Invitation link", { exact: true }).inputValue();
  const black = await visitor(invitation, options);
  await button(black, "Accept and play").click();
  await square(black, "e2").waitFor();
  await white.getByRole("dialog").waitFor({ state: "detached" });
  return { white, black, invitation };
}

export const actions = async (page: Page) => (await viewOf(page)).log.map((event) => event.action);

/** Rules under which the whole deck is the hand, so that no shuffle matters. */
export function dealt(cards: Record<string, number>, start = "standard", deck: object = {}) {
  const hand_size = Object.values(cards).reduce((a, b) => a + b);
  return { rules: { base: "deck", chess: { start }, deck: { starting_deck: cards, hand_size, ...deck } } };
}

/** White's page at a new game, and a friend who has no browser but makes requests. */
export async function openWithScriptedFriend(visitor: Visitor, game: NewGame, options?: BrowserContextOptions) {
  const page = await openGame(visitor, { opponent: "friend", ...game }, options);
  const invitation = new URL(await page.getByLabel("Invitation link", { exact: true }).inputValue());
  const address = invitation.origin + (await seatOf(page)).url;
  const headers = new Headers();
  const ask = async (request: string, body?: object) => {
    const reply = await fetch(`${address}/${request}`, { method: "POST", headers, body: JSON.stringify(body) });
    expect(reply.ok, await reply.clone().text()).toBe(true);
    return reply.json();
  };
  const join = async (name: string) => {
    const { token } = await ask("join", { invite: invitation.hash.slice(1), name });
    headers.set("Authorization", `Bearer ${token}`);
    await page.getByRole("dialog").waitFor({ state: "detached" });
  };
  const play = async (action: string) => {
    const { seq } = await ask("actions", { seq: (await viewOf(page)).seq, action });
    await page.waitForFunction(
      (seq) => Number(document.querySelector<HTMLElement>(".GameLayout")?.dataset.seq) >= seq,
      seq,
    );
  };
  return { page, friend: { ask, join, play } };
}
