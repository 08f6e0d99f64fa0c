import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Pairing, Tournament } from "../src/api/tournaments";
import { screens, withSite } from "./harness";
import { alternate, button, inDialog, move, postAs, promptShows, shows, viewOf } from "./play";

const { server, visitor } = withSite();

const names = ["Ada", "Ben", "Chidi", "Dana", "Eli"];
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });

/** Makes a club with cards for the children and a Swiss under the class's rules. It returns the cards' codes. */
async function setUp(teacher: Page): Promise<string[]> {
  await postAs(teacher, "/api/v1/rules/saved", { rules: { name: "First check wins", chess: { checks_to_win: 1 } } });
  await button(teacher, "New club").click();
  await teacher.getByLabel("Name of the club").fill("Year 5");
  await teacher.getByLabel("Your name").fill("Ms Okafor");
  await inDialog(teacher, "Create").click();

  await button(teacher, "Add names").click();
  await teacher.getByRole("textbox").fill(["No.\tName", ...names.map((name, row) => `${row + 1}\t${name}`)].join("\n"));
  await inDialog(teacher, "Add and make cards").click();
  await button(teacher, "Print 5 cards").waitFor();
  expect(await teacher.locator(".MemberCards-card h2").allInnerTexts()).toEqual(names);
  const codes = await teacher.locator(".MemberCards-card code").allInnerTexts();
  await button(teacher, "Done").click();
  await inDialog(teacher, "I have them").click();

  await button(teacher, "Add rules").click();
  await teacher.getByRole("combobox", { name: "Rules" }).selectOption({ label: "First check wins" });
  await inDialog(teacher, "Put on the shelf").click();
  await button(teacher, "New tournament").click();
  await teacher.getByLabel("Name (optional)").fill("Autumn Cup");
  await teacher.getByRole("spinbutton", { name: "Rounds" }).fill("3");
  await teacher.getByText("More options").click();
  await teacher.getByLabel("Time to show up").selectOption({ label: "15 seconds" });
  await inDialog(teacher, "Create").click();
  await shows(teacher, "Rules: First check wins");
  return codes;
}

test("a class plays a Swiss through a no-show and a restart, and next week each child finds their own games", async () => {
  const teacher = await visitor("/clubs");
  const codes = await setUp(teacher);
  const address = `/api/v1/tournaments/${teacher.url().split("/").at(-1)}`;
  const read = async (): Promise<Tournament> => (await teacher.request.get(address)).json();

  const tablets = await Promise.all(
    codes.map(async (code) => {
      const tablet = await visitor(`/sign-in#${code}`, screens.phone);
      await link(tablet, /^Autumn Cup/).click();
      await button(tablet, "Join the tournament").click();
      await shows(tablet, "Your first game will open by itself");
      return tablet;
    }),
  );
  const tabletOf = (name: string) => tablets[names.indexOf(name)] as Page;
  const sides = (pairing: Pairing) => [tabletOf(pairing.white_name), tabletOf(pairing.black_name)] as const;

  const all: Pairing[] = [];
  /** Starts a round, and waits until its players' tablets have gone to their games, untouched. */
  async function startRound(round: number): Promise<Pairing[]> {
    await button(teacher, `Start round ${round}`).click();
    await shows(teacher, `Round ${round} of 3`);
    const { pairings } = await read();
    all.push(...pairings);
    const games = pairings.filter(({ game }) => game);
    expect(games).toHaveLength(2);
    await Promise.all(games.flatMap((each) => sides(each).map((tablet) => tablet.waitForURL(`/g/${each.game}`))));
    return games;
  }
  const play = (pairing: Pairing) => alternate(...sides(pairing), "e2e4 f7f6 d1h5");

  await Promise.all((await startRound(1)).map(play));

  // White never moves on the first board, and the server restarts in the middle of the second's game.
  const [missed, played] = (await startRound(2)) as [Pairing, Pairing];
  const [absent, waiting] = sides(missed);
  await promptShows(waiting, `${missed.white_name} must play a first turn in time`);
  await alternate(...sides(played), "e2e4 f7f6");
  await server.stop();
  await shows(teacher, "The server can't be reached");
  await server.start();
  await move(sides(played)[0], "d1h5");
  await promptShows(waiting, `${missed.white_name} didn't play a first turn in time`);
  await link(absent, "Tournament").click();
  await shows(absent, "You missed your game");
  await button(absent, "I'm back").click();
  await shows(absent, "Your next game will open by itself");

  await Promise.all((await startRound(3)).map(play));
  await shows(teacher, "It is over");

  // White has won every game and bye, but for the one that was missed.
  const winners = all.map((pairing) => (pairing === missed ? pairing.black_name : pairing.white_name));
  const points = (name: string) => winners.filter((winner) => winner === name).length;
  const shown = await teacher.getByRole("table", { name: "Standings" }).locator("tbody tr").allInnerTexts();
  expect(shown.map((row) => row.split(/\s+/).slice(1, 3).join(" ")).sort()).toEqual(
    names.map((name) => `${name} ${points(name)}`),
  );
  const winner = shown[0]?.split(/\s+/)[1] ?? "";
  await shows(tabletOf(winner), `You came 1st, with a score of ${points(winner)}.`);

  const gamesOf = (name: string) =>
    all.flatMap(({ game, white_name, black_name }) =>
      game && [white_name, black_name].includes(name) ? [`/g/${game}`] : [],
    );
  await Promise.all(
    names.map(async (name, place) => {
      const lastOwner = names.at(place - 1) ?? "";
      const tablet = tabletOf(lastOwner);
      await tablet.goto("/sign-in");
      await tablet.getByLabel("Code or recovery phrase").fill(codes[place]?.toLowerCase() ?? "");
      await button(tablet, "Sign in").click();
      await shows(tablet, `You are ${name}.`);

      await link(tablet, "Houserook, home").click();
      await tablet.locator(".YourGames-link", { hasText: "Autumn Cup" }).first().waitFor();
      const listed = await tablet
        .locator(".YourGames-link")
        .evaluateAll((links) => links.map((a) => a.getAttribute("href")));
      expect(listed.sort()).toEqual(gamesOf(name).sort());

      await tablet.goto(gamesOf(lastOwner).find((game) => !listed.includes(game)) ?? "");
      await tablet.locator(".Board").waitFor();
      expect((await viewOf(tablet)).seat).toBe("none");
    }),
  );

  // A lost card is replaced, and its tablet loses the seat that it has open.
  await tabletOf("Eli").goto(gamesOf("Ada")[0] ?? "");
  await tabletOf("Eli").locator(".Board").waitFor();
  await link(teacher, "Year 5").click();
  await button(teacher, "More for Ada").click();
  await inDialog(teacher, "New sign-in card").click();
  await inDialog(teacher, "Make 1 card").click();
  await shows(tabletOf("Eli"), "This device has been signed out");
});
