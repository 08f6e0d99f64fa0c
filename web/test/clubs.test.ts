import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { screens, withSite } from "./harness";
import { inspect } from "./inspect";
import { alternate, button, clickSquares, inDialog, move, post, postAs, promptShows, shows, viewOf } from "./play";

const { server, visitor } = withSite();

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const atBoard = (page: Page) => page.locator(".Board").waitFor();

/** Two players' pages, once both are at their game, with White's first. */
async function seated(one: Page, other: Page): Promise<[Page, Page]> {
  await Promise.all([atBoard(one), atBoard(other)]);
  return (await viewOf(one)).seat === "white" ? [one, other] : [other, one];
}

async function newClub() {
  const organiser = await visitor("/healthz");
  const { id, code } = await postAs(organiser, "/api/v1/clubs", { name: "The Crown", organiser: "Ada" });
  await organiser.goto(`/c/${id}`);
  return { organiser, id, code };
}

/** A tournament by link, with its organiser's page and two players' on it. */
async function newTournament(plan: object) {
  const organiser = await visitor("/healthz");
  const { id } = await postAs(organiser, "/api/v1/tournaments", { name: "Friday", ...plan });
  const join = async (name: string) => {
    const page = await visitor(`/t/${id}`, screens.phone);
    await page.getByLabel("Your name").fill(name);
    await button(page, "Join the tournament").click();
    await shows(page, `You are ${name}.`);
    return page;
  };
  await organiser.goto(`/t/${id}`);
  return { organiser, ben: await join("Ben"), cleo: await join("Cleo") };
}

test("a member joins by a typed code, and plays a rated game that outsiders can't see", async () => {
  const { organiser: ada, id, code } = await newClub();
  const ben = await visitor("/clubs", screens.phone);
  await button(ben, "Enter a code").click();
  await ben.getByRole("textbox").fill(code.toLowerCase().replace("-", " "));
  await inDialog(ben, "Find the club").click();
  await ben.getByLabel("Your name").fill("ada");
  await button(ben, "Join the club").click();
  await shows(ben, "already someone called");
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Join the club").click();

  await button(ben, "Challenge Ada").click();
  expect(ben.url()).toBe(`${server.url}/c/${id}`);
  await inDialog(ben, "Send the challenge").click();
  await button(ada, "Decline").click();
  await shows(ben, "No game is on offer");
  await button(ben, "Offer a game").click();
  await inDialog(ben, "Offer it to anyone").click();
  await button(ada, "Accept").click();
  const [white, black] = await seated(ada, ben);

  await ben.goBack();
  await link(ben, "Go to your game").click();
  await button(ben, "Moves and chat").waitFor();
  await ada.request.put(`/api/v1/clubs/${id}`, { data: { chat: false } });
  await button(ben, "Moves").waitFor();

  const outsider = await visitor(ben.url());
  await shows(outsider, "This game is private to its club");
  await outsider.goto(`/c/${id}`);
  await shows(outsider, "This club is private");

  await alternate(white, black, "f2f3 e7e5 g2g4 d8h4");
  await link(ben, "Club").click();
  const ratings = ben.getByRole("table", { name: "Chess" });
  await ratings.waitFor();
  const [winner, loser] = black === ben ? ["Ben", "Ada"] : ["Ada", "Ben"];
  expect(await ratings.innerText()).toMatch(new RegExp(`${winner}\\s+1662\\?.*${loser}\\s+1338\\?`, "s"));

  await link(ada, "Club").click();
  await button(ada, "Manage").click();
  await ada.getByRole("checkbox", { name: /^Hide ratings/ }).check();
  await ratings.waitFor({ state: "detached" });
  await ada.keyboard.press("Escape");
  await button(ada, "More for Ben").click();
  await inDialog(ada, "Remove from the club").click();
  await inDialog(ada, "Remove from the club").click();
  await shows(ben, "This club is private");
});

test("sign-in cards scan, stay nowhere on the device, and are missed after a reload", async () => {
  const { organiser } = await newClub();
  const names = Array.from({ length: 16 }, (_, place) => `Child ${String.fromCharCode(65 + place)}`);
  const requested: string[] = [];
  organiser.on("request", (request) => requested.push(request.url()));
  organiser.on("dialog", (dialog) => dialog.accept());
  await button(organiser, "Add names").click();
  await organiser.getByRole("textbox").fill(names.join("\n"));
  await inDialog(organiser, "Add and make cards").click();

  const card = organiser.locator(".MemberCards-card").first();
  const code = await card.locator("code").innerText();
  const { data, width, height } = PNG.sync.read(await card.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(`${server.url}/sign-in#${code}`);
  expect((await organiser.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  const kept = await organiser.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));
  expect(kept + requested.join()).not.toContain(code);

  await organiser.reload();
  await shows(organiser, "16 sign-in cards were on the screen");
  await button(organiser, "Make them again").click();
  await inDialog(organiser, "Make 16 cards").click();
  expect(await card.locator("code").innerText()).not.toBe(code);
  await button(organiser, "Done").click();
  await inDialog(organiser, "I have them").click();
  await shows(organiser, "17 members");
  expect(await organiser.getByText("were on the screen").count()).toBe(0);
});

test("a tournament's game is called, paused and decided, and Back leads out of it", async () => {
  const { organiser, ben, cleo } = await newTournament({ format: "arena", clock: "5+0" });
  await link(cleo, "Learn").click();
  await button(organiser, "Start the arena").click();
  await shows(cleo, "Your game in Friday has begun");
  await cleo.getByRole("complementary").getByRole("link", { name: "Play" }).click();
  const [white, black] = await seated(ben, cleo);
  expect(await white.getByRole("timer", { name: "Time left for the first turn" }).innerText()).toMatch(/^2:\d\d$/);
  expect(await inspect(white, "tournament-game")).toEqual([]);

  await ben.goBack();
  await shows(ben, "Games in play");
  await ben.reload();
  await shows(ben, "Games in play");
  await link(ben, "Go to your game").click();

  await alternate(white, black, "e2e4 e7e5");
  await button(organiser, "Pause").click();
  await promptShows(white, "The organiser has stopped the clocks");
  await clickSquares(white, "g1f3");
  expect(await inspect(white, "tournament-paused")).toEqual([]);
  await button(organiser, "Resume").click();
  await move(white, "d2d4");

  const study = await black.context().newPage();
  await study.goto("/analysis");
  await shows(study, "Hints and analysis are closed");
  await study.close();

  await button(organiser, "Result of board 1").click();
  await inDialog(organiser, /Cleo wins/).click();
  await promptShows(ben, "The organiser gave this result. Your next game opens as soon as someone is free.");
  expect(await inspect(ben, "tournament-decided")).toEqual([]);
});

test("a round on wooden boards takes typed results, a correction, and goes out as files", async () => {
  const { organiser, ben } = await newTournament({ format: "round-robin" });
  await button(organiser, "Add players").click();
  await organiser.getByRole("textbox").fill("Dev\nEsi");
  await inDialog(organiser, "Add them").click();
  await button(organiser, "Start on wooden boards").click();
  await shows(ben, /Go to board \d: you play (White|Black) against/);
  const row = (board: number) => organiser.locator(".Pairings-pairing").nth(board - 1);
  await row(1).getByRole("button", { name: "1–0" }).click();
  await row(2).getByRole("button", { name: "½–½" }).click();
  await button(organiser, "Start round 2").click();

  await atBoard(ben);
  await post(ben, "resign", {});
  await button(organiser, "The round before").click();
  await organiser.getByRole("heading", { name: "Round 1" }).waitFor();
  await button(organiser, "Result of board 1").click();
  await inDialog(organiser, /Neither came/).click();
  await row(1).getByText("– / –").waitFor();

  const download = async (name: string) => {
    const [file] = await Promise.all([organiser.waitForEvent("download"), link(organiser, name).click()]);
    return readFileSync(await file.path(), "utf8");
  };
  const rows = (await download("Standings (CSV)")).trim().split("\n").slice(1);
  expect(rows.reduce((sum, line) => sum + Number(line.split(",")[2]), 0)).toBe(2);
  expect((await download("Games (PGN)")).match(/\[Event "Friday"\]/g)).toHaveLength(2);

  await button(organiser, "Finish or delete").click();
  await inDialog(organiser, "Delete the tournament").click();
  await inDialog(organiser, "Delete the tournament").click();
  await organiser.waitForURL("/clubs");
  await link(ben, "Tournament").click();
  await shows(ben, "This tournament can't be seen");
});

test("a club is handed on, closed and deleted", async () => {
  const { organiser: ada, id, code } = await newClub();
  const ben = await visitor(`/c/${id}#${code}`, screens.phone);
  await ben.getByLabel("Your name").fill("Bne");
  await button(ben, "Join the club").click();
  await button(ada, "More for Bne").click();
  await inDialog(ada, "Rename").click();
  await ada.getByRole("textbox").fill("Ben");
  await ada.keyboard.press("Enter");
  await button(ada, "More for Ben").click();
  await inDialog(ada, "Make an organiser").click();
  await inDialog(ada, "Make an organiser").click();

  await button(ben, "Invite").click();
  await inDialog(ben, "Replace the code").click();
  await inDialog(ben, "Replace the code").last().click();
  await expect.poll(() => ben.getByLabel("Link to join", { exact: true }).inputValue()).not.toContain(code);
  await shows(await visitor(`/c/${id}#${code}`), "This invitation isn't valid");
  await ben.keyboard.press("Escape");

  await button(ada, "Manage").click();
  await ada.getByRole("checkbox", { name: /^Closed/ }).check();
  await ada.keyboard.press("Escape");
  await button(ada, "Leave the club").click();
  await inDialog(ada, "Leave the club").click();
  await shows(ben, "1 member,");
  await button(ben, "Manage").click();
  expect(await ben.getByRole("checkbox", { name: /^Closed/ }).isChecked()).toBe(true);
  await inDialog(ben, "Delete the club").click();
  await inDialog(ben, "Delete the club").last().click();
  await ben.waitForURL("/clubs");
});

test("in a large tournament by days the computer takes the odd seat, and it is finished early", async () => {
  const organiser = await visitor("/healthz");
  const { id } = await postAs(organiser, "/api/v1/tournaments", { format: "swiss", clock: "3d", computer: 1 });
  const path = `/api/v1/tournaments/${id}`;
  await postAs(organiser, `${path}/players`, {
    names: Array.from({ length: 71 }, (_, n) => `Kim ${n + 1}`).join("\n"),
  });
  const { pairings } = await postAs(organiser, `${path}/rounds`, {});
  const odd = await visitor(`/t/${id}`, screens.phone);
  await odd.getByLabel("Your name").fill(pairings.at(-1).white_name);
  await button(odd, "Join the tournament").click();
  await atBoard(odd);
  await move(odd, "e2e4");
  await expect.poll(async () => (await viewOf(odd)).seq).toBe(2);

  await organiser.goto(`/t/${id}`);
  await button(organiser, "Finish or delete").click();
  await inDialog(organiser, "Finish early").click();
  await inDialog(organiser, "Finish early").click();
  await post(odd, "resign", {});
  await shows(odd, "You have no more games");

  await organiser.clock.install();
  await organiser.goto(`/t/${id}/projector`);
  await shows(organiser, "Standings");
  const pageShown = () => organiser.getByText(/^\d\/5$/).innerText();
  const first = await pageShown();
  await organiser.clock.fastForward(15_000);
  await expect.poll(pageShown).not.toBe(first);
});
