import { expect, test } from "vitest";
import { screens, withSite } from "./harness";
import {
  acting,
  actions,
  button,
  clickSquares,
  move,
  myTurn,
  openGame,
  openWithScriptedFriend,
  press,
  prompt,
  says,
  square,
} from "./play";

const { visitor } = withSite();

const from = (start: string, more: object = {}) => ({ rules: { base: "chess", chess: { start }, ...more } });

test("pieces are dragged or clicked, to legal squares only", async () => {
  const page = await openGame(visitor, { rules: "chess" });
  await square(page, "g1").click();
  expect(await page.getByRole("button", { name: "legal move" }).count()).toBe(2);
  await square(page, "e2").dragTo(square(page, "e5"));
  expect(await says(page, "e2")).toBe("e2, white pawn");
  await acting(page, () => square(page, "e2").dragTo(square(page, "e4")));
  await move(page, "d7d5 e4d5");

  expect(await actions(page)).toEqual(["e2e4", "d7d5", "e4d5"]);
  expect(await page.getByRole("region", { name: "White" }).getByRole("img", { name: "Has taken: pawn" }).count()).toBe(
    1,
  );
});

test("the move list steps back and forth, the board flips, and a move is taken back", async () => {
  const page = await openGame(visitor, { rules: "chess" });
  await move(page, "e2e4 e7e5 g1f3");
  await button(page, "e4").click();
  expect([await says(page, "e4"), await says(page, "e5")]).toEqual(["e4, white pawn", "e5, empty"]);
  await page.keyboard.press("ArrowLeft");
  expect(await says(page, "e4")).toBe("e4, empty");
  await button(page, "Latest move").click();
  expect(await says(page, "f3")).toBe("f3, white knight");

  await button(page, "Flip").click();
  expect(await page.locator("[data-square]").first().getAttribute("data-square")).toBe("h1");
  await press(page, "Take back");
  expect(await actions(page)).toEqual(["e2e4", "e7e5"]);
});

test("the promotion picker offers what the rules allow, and can be cancelled", async () => {
  const rules = { base: "chess", chess: { start: "7k/P6p/8/8/8/8/8/K7 w - - 0 1", promote_to: "RN" } };
  const page = await openGame(visitor, { rules });
  const picker = page.getByRole("dialog", { name: "Promote to" });
  await clickSquares(page, "a7a8");
  expect(await picker.getByRole("button").allInnerTexts()).toEqual(["Rook", "Knight"]);
  await page.keyboard.press("Escape");
  await clickSquares(page, "a7a8");
  await press(page, "Knight");
  expect(await actions(page)).toEqual(["a7a8n"]);
});

test("a setting makes a queen without asking", async () => {
  const page = await openGame(visitor, from("8/P6p/7k/8/8/8/8/K7 w - - 0 1"));
  await button(page, "Settings").click();
  await page.getByLabel("Promote to a queen without asking").check();
  await button(page, "Close").click();
  await move(page, "a7a8");
  expect(await actions(page)).toEqual(["a7a8q"]);
});

test("a king castles onto its rook or its new square, and earns its rank", async () => {
  const page = await openGame(visitor, from("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", { base: "advanced" }));
  await move(page, "e1h1");
  expect(await page.locator(".Notices-notice").innerText()).toContain("White earns an Emperor");
  await move(page, "e8c8");
  expect([await says(page, "g1"), await says(page, "c8")]).toEqual(["g1, white Emperor", "c8, black Emperor"]);
});

test("Veterans are chosen on the board, and a rank can be declined when asked for", async () => {
  const page = await visitor("/play?rules=advanced");
  await page.getByRole("radio", { name: "One device" }).check();
  await page.getByLabel("Ask before each promotion").check();
  await button(page, "Start game").click();
  await myTurn(page);
  for (const name of ["c2", "e2", "a2"]) await square(page, name).click();
  await press(page, "Confirm 3 Veterans");
  await press(page, "Confirm 4 Veterans");
  await move(page, "e2e4 a7a6");

  await square(page, "e4").hover();
  expect(await page.locator(".PieceInfo-info").innerText()).toContain(
    "Next rank: Veteran. Earned by: A pawn whose move ends in the enemy half.",
  );
  await clickSquares(page, "e4e5");
  await press(page, "Decline");
  expect(await actions(page)).toEqual(["veterans adf", "veterans cdef", "e2e4", "a7a6", "e4e5:decline"]);
});

test("the computer gives a hint and replies, and a premove follows its reply", async () => {
  const page = await openGame(visitor, { rules: "chess", opponent: "computer", level: 1 });
  await button(page, "Hint").click();
  await page.locator(".Diagram-arrow[data-tone=hint]").waitFor();
  expect(await prompt(page)).toMatch(/^Hint\s+Play \w+ from \w\d to \w\d\./);

  await clickSquares(page, "a2a3");
  await clickSquares(page, "h2h3");
  await expect.poll(async () => (await actions(page))[2]).toBe("h2h3");
});

test("a premove may recapture, is dropped if illegal, and is called off by the right button", async () => {
  const { page, friend } = await openWithScriptedFriend(visitor, { rules: "chess", clock: "3+0" });
  await friend.join("Bea");
  await move(page, "e2e4");
  await clickSquares(page, "g1g4");
  expect(await page.locator(".Diagram-premove").count()).toBe(0);
  await clickSquares(page, "b1c3");
  expect(await says(page, "c3")).toBe("c3, empty, queued move");
  await friend.play("d7d5");
  await expect.poll(() => actions(page)).toEqual(["e2e4", "d7d5", "b1c3"]);
  await clickSquares(page, "c3e4");
  await friend.play("d5e4");
  await expect.poll(async () => (await actions(page))[4]).toBe("c3e4");

  await clickSquares(page, "d2d4");
  await square(page, "h5").click({ button: "right" });
  expect(await page.locator(".Diagram-premove, .Diagram-arrow").count()).toBe(0);
  await clickSquares(page, "d2e3");
  await friend.play("e7e5");
  await page.getByRole("log").getByText("Your queued move is not legal").waitFor();
  expect((await actions(page)).length).toBe(6);
  expect(await page.title()).toMatch(/^Your turn/);

  await square(page, "h5").click({ button: "right" });
  expect(await page.locator(".Diagram-arrow circle").count()).toBe(1);
  await page.keyboard.press("ArrowLeft");
  expect(await says(page, "e5")).toBe("e5, empty");
});

test("a second finger draws an arrow, while the first rests on an empty square", async () => {
  const page = await openGame(visitor, {}, screens.phone);
  const devtools = await page.context().newCDPSession(page);
  async function touch(type: "touchStart" | "touchMove" | "touchEnd", ...names: string[]) {
    const boxes = await Promise.all(names.map((name) => square(page, name).boundingBox()));
    const touchPoints = boxes.map((box, id) => ({ id, x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await touch("touchStart", "a5");
  await touch("touchStart", "a5", "e2");
  await touch("touchMove", "a5", "e4");
  await touch("touchEnd");
  await expect.poll(() => page.locator(".Diagram-arrow").count()).toBe(1);
  expect([await actions(page), await says(page, "e2")]).toEqual([[], "e2, white pawn"]);
});
