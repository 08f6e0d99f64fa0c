import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Option } from "../src/api/types";
import { screens, withSite } from "./harness";
import { button, buy, dealt, move, myTurn, openGame, perform, post, press, prompt, says, square, viewOf } from "./play";

const { visitor } = withSite();

async function performAll(page: Page, actions: string[]): Promise<void> {
  for (const action of actions) {
    const before = await viewOf(page);
    await perform(page, before.options.find((option) => option.action === action) as Option);
    expect((await viewOf(page)).log[before.log.length]?.action).toBe(action);
  }
}

test.for(["desktop", "smallPhone"] as const)("every form of every card can be played, on a %s", async (screen) => {
  const cards = { bishop: 1, king: 1, remodel: 2, rook: 1, knight: 2, gold: 1, copper: 1 };
  const game = dealt(cards, "4k3/7p/8/8/8/8/3PP3/1N2K3 w - - 0 1", { actions: 9, stacking: true });
  const page = await openGame(visitor, game, screens[screen]);
  await performAll(page, [
    "knight b1d2",
    "knight d2f3:carry",
    "bishop gain silver",
    "king promote e2b",
    "remodel trash copper",
    "rook",
  ]);
  await performAll(page, ["remodel trash silver gain king", "buy silver"]);
  expect(await says(page, "f3")).toBe("f3, white knight on top of pawn");
});

test("the hand stays covered between turns at one device, and so does all that would betray it", async () => {
  const page = await openGame(visitor, { rules: "deck" });
  await move(page, "e2e4");
  await press(page, "Undo");
  expect(await says(page, "e2")).toBe("e2, white pawn");
  await buy(page, "knight");

  expect(await page.locator("[data-cover]").innerText()).toContain("Pass the device to Black");
  await square(page, "e7").click();
  expect(await page.locator("[data-card], .Diagram-move, .Supply-pileClosed").count()).toBe(0);
  await page.getByRole("button", { name: "Black's deck" }).click();
  expect(await page.getByRole("dialog").innerText()).not.toContain("Draw pile");
  await button(page, "Close").click();

  await button(page, "Show my hand").click();
  expect(await page.locator("[data-card]").count()).toBe(5);
  await page.getByRole("button", { name: "White's deck" }).click();
  expect(
    await page
      .getByRole("dialog")
      .getByRole("img", { name: /^Knight, costs 3/ })
      .count(),
  ).toBe(1);
});

test("a move that two cards could make asks which, and one that none can says why", async () => {
  const scout = { cost: 4, moves: "PN", draw: 1 };
  const page = await openGame(visitor, dealt({ pawn: 1, scout: 1 }, "standard", { cards: { scout } }), screens.phone);
  await myTurn(page);
  await square(page, "a1").tap();
  expect(await prompt(page)).toContain("No card in your hand moves that rook.");
  // The picker opens under the finger.
  for (const name of ["d2", "d3"]) await square(page, name).tap();
  await press(page, "Scout");
  expect((await viewOf(page)).log.at(-1)?.action).toBe("scout d2d3");
});

test("the forced answer to check and the free escape are explained", async () => {
  const start = "4r1k1/8/8/8/8/8/8/4K1N1 w - - 0 1";
  const forced = await openGame(visitor, dealt({ knight: 1, copper: 1 }, start));
  await myTurn(forced);
  expect(await prompt(forced)).toContain("A card in your hand can answer it, so you must: move with Knight.");
  expect(await button(forced, "End turn").isDisabled()).toBe(true);

  const free = await openGame(visitor, dealt({ copper: 2 }, start));
  await myTurn(free);
  expect(await prompt(free)).toContain("make any legal move for free");
  await move(free, "e1d1");
  expect(await free.locator(".MoveRows").innerText()).toMatch(/Escapes for free\s+Kd1/);
});

test("a heart heals or shields", async () => {
  const page = await openGame(visitor, dealt({ copper: 1 }, "4k3/7p/8/8/4P3/8/8/4K3 w - - 0 1", { suits: true }));
  // Suit cards come by chance, so turns are passed through the API until a heart is in the hand to act.
  const use = async (kind: string): Promise<Option> => {
    for (let view = await viewOf(page); ; view = await viewOf(page)) {
      const option = view.options.find((option) => option.kind === kind);
      if (option) {
        await page.locator(`.GameLayout[data-seq="${view.seq}"]`).waitFor();
        await performAll(page, [option.action]);
        return option;
      }
      await post(page, "actions", { seq: view.seq, action: "end" });
    }
  };
  const shield = await use("shield");
  expect(await says(page, shield.to ?? "")).toContain("shielded");
  const heal = await use("heal");
  expect(await says(page, heal.to ?? "")).not.toContain("empty");
});

test("the computer's turn is played out one card at a time", async () => {
  const page = await openGame(visitor, { ...dealt({ pawn: 3, gold: 1 }), opponent: "computer", level: 2 });
  await myTurn(page);
  await page.evaluate(() => {
    const log = document.querySelector(".MoveRows") as Element;
    const seen = new Set<number>();
    new MutationObserver(() => {
      seen.add(log.querySelectorAll(".MoveRows-turn:nth-child(2) p:not(.MoveRows-who)").length);
      document.body.dataset.seen = [...seen].filter(Boolean).join();
    }).observe(log, { childList: true, subtree: true });
  });
  await press(page, "End turn");
  await myTurn(page);
  const turn = (await viewOf(page)).log.filter((event) => event.by === "black");
  expect(await page.locator("body").getAttribute("data-seen")).toBe(turn.map((_, index) => index + 1).join());
});

test("looking back shows the cards and the piles of that turn, and not the present hand", async () => {
  const page = await openGame(visitor, { rules: "deck" });
  await move(page, "e2e4");
  await buy(page, "knight");
  await move(page, "e7e5");
  const knights = () => page.locator('[data-spot="pile-knight"] .Supply-count').innerText();
  expect(await knights()).toBe("9");
  await button(page, "e4").click();
  expect([await knights(), await page.locator("[data-card]").count()]).toEqual(["10", 0]);
  expect(await page.locator(".Played").innerText()).toMatch(/White's turn 1.*e4/s);
});

test("at one device, the clock waits under the cover, after a reload too", async () => {
  const page = await openGame(visitor, { rules: "deck", clock: "5+0" });
  const running = () => expect.poll(async () => (await viewOf(page)).clocks?.running);
  await press(page, "End turn");
  await page.locator("[data-cover]").waitFor();
  await running().toBe("none");
  await page.locator("[data-cover]").getByRole("button").click();
  await running().toBe("black");
  await page.reload();
  await running().toBe("none");
});
