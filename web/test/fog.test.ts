import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { screens, violations, withSite } from "./harness";
import { button, move, openGame, openWithScriptedFriend, promptShows, says, square } from "./play";
import { tapOut } from "./variants";

const { visitor } = withSite();

const drawn = (page: Page) =>
  page.locator(".Board [data-at] [data-piece]").evaluateAll((all) => all.map((one) => one.dataset.piece).join(""));

/** Reloads a page, and from then on keeps all that the API and the socket send it. */
async function listen(page: Page): Promise<string[]> {
  const heard: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(String(payload))));
  page.on("response", async (reply) => reply.url().includes("/api/") && heard.push(await reply.text().catch(() => "")));
  await Promise.all([page.waitForEvent("websocket"), page.reload()]);
  return heard;
}

test("a hidden move reaches neither the opponent's page nor a spectator's until the fog lifts", async () => {
  const { page, friend } = await openWithScriptedFriend(visitor, { rules: "fog-of-war" });
  await friend.join("Bea");
  const spectator = await visitor(page.url());
  const [heard, overheard] = [await listen(page), await listen(spectator)];
  await move(page, "e2e4");
  await friend.play("g8f6");
  await move(page, "a2a3");
  await friend.play("f6e4");

  await promptShows(page, "Bea moves in the fog, and you lose the pawn on e4.");
  await spectator.getByRole("button", { name: "hidden move" }).nth(3).waitFor();
  await promptShows(spectator, "The fog hides the pieces from spectators");
  const knight = /g8f6|f6e4|Nf6|Nxe4|5n2|4n3/;
  expect(heard.filter((frame) => frame.includes('"hidden":true')).length).toBeGreaterThan(1);
  for (const text of [...heard, await page.content()]) expect(text).not.toMatch(knight);
  for (const text of [...overheard, await spectator.content()]) {
    expect(text).not.toMatch(knight);
    expect(text).not.toMatch(/e2e4|a2a3|PPP1PPP/);
  }
  expect([await drawn(page), await drawn(spectator)]).toEqual([expect.stringMatching(/^[A-Z]{15}$/), ""]);
  expect(await says(page, "e8")).toBe("e8, in the fog");
  expect(await page.getByTitle("Ahead in material").count()).toBe(0);

  await friend.ask("resign");
  for (const viewer of [page, spectator]) {
    await button(viewer, "Nxe4").waitFor();
    expect([await says(viewer, "e4"), await says(viewer, "e6")]).toEqual(["e4, black knight", "e6, empty"]);
  }
});

test("at one device a cover lies between the turns, and each player sees only their own moves", async () => {
  const page = await openGame(visitor, { rules: "fog-of-war" }, screens.phone);
  await tapOut(page, "g1f3 b8c6");
  await page.getByText("Pass the device to White").waitFor();
  expect(await drawn(page)).toBe("");
  expect(await page.content()).not.toMatch(/Nf3|Nc6|knight/);
  expect(await violations(page)).toEqual([]);

  await button(page, "Show my pieces").tap();
  await button(page, "Nf3").waitFor();
  expect(await page.content()).not.toMatch(/Nc6|black knight|b8 to c6/);
  await button(page, "Nf3").tap();
  expect(await square(page, "b8").getAttribute("aria-label")).toBe("b8, in the fog");
});
