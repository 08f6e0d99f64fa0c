/** The main flows in Firefox and WebKit, on the loopback address and over plain HTTP: `npm run test:others`. */

import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { dragons } from "../dragons";
import { Server } from "../harness";
import { codeOf } from "../play";
import { StaticHost } from "../static-host";
import { Browser } from "./driver";

const runs = (["firefox", "webkit"] as const).flatMap((engine) => [
  { engine, host: "127.0.0.1", secure: true },
  { engine, host: "192.168.77.1", secure: false },
]);

const [myTurn, enter] = ['.GameLayout[data-ready="true"]', "\uE007"];

/** Each page, and something that it shows only if it works. */
const pages = [
  ["/learn", "main a", ""],
  ["/puzzles/chess/1", '[data-square="a1"]', ""],
  ["/r/deck-market", "#pieces", ""],
  ["/rules/edit?from=deck-workshop", "main input", ""],
  ["/print/deck", 'img[src^="blob:"]', ""],
  ["/lab", "button", "Run the report"],
  ["/clock", "button", "Player 2"],
  ["/import", "textarea", ""],
  ["/clubs", "main button", ""],
  ["/profile", "main h2", ""],
] as const;

describe.for(runs)("$engine at $host", ({ engine, host, secure }) => {
  const server = new Server(secure ? undefined : ["--lan"]);
  let browser: Browser;
  const picture = (name: string) => browser.picture(`${secure ? "local" : "lan"}-${name}`);
  const open = (path: string) => browser.open(server.url + path);
  const stands = (square: string, piece: string) => browser.see("[data-square]", `${square}, ${piece}`);

  beforeAll(async () => {
    [browser] = await Promise.all([new Browser(engine).start(), server.start()]);
    server.url = `http://${host}:${new URL(server.url).port}`;
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === "fail") await picture(`failed-${task.name.slice(0, 12)}`);
    expect(await browser.faults()).toBe("");
  });
  afterAll(() => Promise.all([browser?.quit(), server.remove()]));

  async function start(game: string, ...choices: string[]): Promise<void> {
    await open("/");
    await browser.press(game, "h2 button");
    for (const choice of choices) await browser.press(choice, "label");
    await browser.press("", "[type=submit]");
  }

  async function beatLevelOne(): Promise<void> {
    await browser.press("Choose");
    for (const choice of ["Computer", "1", "White"]) await browser.press(choice, "label");
    await browser.press("Start game");
    await browser.see(myTurn);
    await browser.move("b1g6");
    await browser.see(".PromptBox", "You win");
  }

  const yourGames = () =>
    browser.run(() => [...document.querySelectorAll(".YourGames-game b")].map((name) => name.textContent));

  test("the computer is played by click, drag and keyboard, through a reload, and reviewed", async () => {
    await start("Chess", "Computer", "1");
    expect(await browser.run(() => isSecureContext)).toBe(secure);
    await browser.see(myTurn);
    await browser.move("g1f3");
    await browser.see(`${myTurn}[data-seq="2"]`);
    await browser.move("b1c3", "drag");
    await browser.see(`${myTurn}[data-seq="4"]`);
    for (const keys of ["Rg1", enter]) await browser.type("[name=move]", keys);
    await browser.see(`${myTurn}[data-seq="6"]`);
    await browser.reload();
    await stands("g1", "white rook");
    await picture("chess");
    await browser.press("Resign");
    await browser.press("Resign");
    await browser.press("Review");
    await browser.see("h1", "Review");
    await browser.see(".MoveRows-move", "");
    await picture("review");
  });

  test("a friend is invited by a link that is copied, and their move and message arrive", async () => {
    await start("Advanced Chess", "Friend by link", "Black");
    await browser.see('img[src^="blob:"]');
    await browser.press("Copy");
    await browser.see("button", "Copied");
    await picture("invitation");
    const link = new URL(
      await browser.run(() => document.querySelector<HTMLInputElement>("dialog input[readonly]")?.value ?? ""),
    );
    expect(link.hostname).toBe(host);
    const headers = new Headers();
    const ask = async (request: string, body?: object) => {
      const url = `${server.url}/api/v1/games/${link.pathname.split("/").at(-1)}${request}`;
      return (await fetch(url, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) })).json();
    };
    headers.set("Authorization", `Bearer ${(await ask("/join", { invite: link.hash.slice(1), name: "Bea" })).token}`);
    const { seq, legal } = await ask("");
    await ask("/actions", { seq, action: legal[0] });
    await ask("/chat", { text: "Good luck" });
    await browser.see(`.GameLayout[data-seq="${seq + 1}"]`);
    await browser.press("Chat");
    await expect.poll(() => browser.run(() => document.body.textContent)).toContain("Good luck");
  });

  test("Deck Chess is played at one device, in a phone's window", async () => {
    await browser.resize(500, 950);
    onTestFinished(async () => void (await browser.resize(1440, 1000)));
    await start("Deck Chess", "One device");
    await browser.press("Show my hand");
    await browser.move("e2e4");
    await stands("e4", "white pawn");
    await picture("deck");
    await browser.press("Buy");
    await browser.press("", '[data-spot="pile-copper"]');
    await picture("supply");
    await browser.press("Buy Copper");
    await browser.see("[data-cover]");
  });

  test("the other pages open, and fit", async () => {
    for (const [path, selector, name] of pages) {
      await open(path);
      await browser.see(selector, name);
      await picture(`page-${path.split(/\W/)[1]}`);
      expect(await browser.run(() => document.documentElement.scrollWidth <= innerWidth), path).toBe(true);
    }
  });

  test("with its server stopped the app plays an invented game, which joins the profile once", async ({ skip }) => {
    skip(engine === "webkit" && !secure, "WebKit is driven in a private window, which has no cache to keep the app in");
    const code = await codeOf(server.url, dragons);
    await open(`/r/${code}`);
    await browser.press("Settings");
    await browser.see("b", "Play with no connection");
    if (await browser.run(() => document.body.textContent.includes("Store the app")))
      await browser.press("Store the app");
    await browser.see("[role=status]", secure ? "The app is stored" : "A tab that stays open");
    await picture("settings");
    await browser.press("Close");
    await server.stop();
    // Over plain HTTP only the tab that is open can go on.
    if (secure) await open(`/r/${code}`);
    await beatLevelOne();
    if (secure) await browser.reload();
    await stands("g6", "white dragon");
    await picture("offline");
    await server.start();
    await open("/");
    await expect.poll(yourGames).toContain("Dragons");
    const listed = () =>
      browser.run(
        async () =>
          (await (await fetch("/api/v1/games")).json()).games.filter(({ name }: { name: string }) => name === "Dragons")
            .length,
      );
    await expect.poll(listed).toBe(1);
  });

  test("a static site under a sub-path plays it, and keeps it through a reload", async () => {
    const site = await new StaticHost(host).publish(dragons).start();
    onTestFinished(() => site.remove());
    await browser.open(site.url);
    await beatLevelOne();
    await browser.reload();
    await stands("g6", "white dragon");
    await browser.press("Play");
    await expect.poll(yourGames).toEqual(["Dragons"]);
    await browser.press("Analysis");
    await browser.see("main *", "+0.");
    await picture("site");
  });
});
