/** The real binary on a temporary database, and Chromium to visit it. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import type axe from "axe-core";
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { paceTaps } from "./taps";

export const screens = {
  desktop: { viewport: { width: 1366, height: 768 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  smallPhone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  landscape: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
} satisfies Record<string, BrowserContextOptions>;

/** A server with a database of its own, on a free port of the loopback address. */
export class Server {
  url = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "houserook-test-"));
  private process: ChildProcess | undefined;

  /** `where` has the flags for any other address. */
  constructor(private readonly where?: string[]) {}

  /** Starts it; after a stop, at the same address and on the same database. */
  async start(): Promise<this> {
    const where = this.where ?? ["--listen", this.url ? new URL(this.url).host : "127.0.0.1:0"];
    const flags = ["serve", ...where, "--db", join(this.folder, "games.db")];
    const child = spawn(process.env.HOUSEROOK_BIN ?? "houserook", flags, { stdio: ["ignore", "pipe", "pipe"] });
    this.process = child;
    let complaints = "";
    child.stderr.on("data", (data) => (complaints += data));
    for await (const line of createInterface({ input: child.stdout })) {
      const [url] = /http:\/\/\S+/.exec(line) ?? [];
      this.url ||= url ?? "";
      if (url) return this;
    }
    throw new Error(`The server did not start: ${complaints}`);
  }

  async stop(): Promise<void> {
    const child = this.process;
    this.process = undefined;
    if (child?.kill()) await once(child, "exit");
  }

  /** Stops it and deletes its database. */
  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

/** Chromium's headless shell is the same engine with no browser around it, and takes half the processor time. */
function findChromium(whole: boolean): string {
  const usual = [...(whole ? [] : ["chromium-headless-shell"]), "chromium", "chromium-browser", "google-chrome"];
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : usual;
  const folders = ["", ...(process.env.PATH ?? "").split(delimiter)];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium is not on the PATH: install it, or set CHROMIUM to its location.");
  return found;
}

/**
 * Gives a test file a server and a browser. Each `visitor` is a new person with a browser of their own, who leaves when
 * the test ends. A test fails if a page throws, or breaks the content security policy.
 */
export function withSite({ wholeBrowser = false } = {}) {
  const server = new Server();
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  beforeAll(async () => {
    [browser] = await Promise.all([chromium.launch({ executablePath: findChromium(wholeBrowser) }), server.start()]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server.remove()]));

  /** Opens a path of this server, or any whole address. Unless the options say otherwise, motion is reduced and the app is not stored. */
  async function visitor(address = "/", options: BrowserContextOptions = screens.desktop): Promise<Page> {
    const context = await browser.newContext({
      baseURL: server.url,
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(20_000);
    await context.addInitScript(paceTaps);
    context.on("weberror", (failure) => faults.push(failure.error().stack ?? failure.error().message));
    context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    const page = await context.newPage();
    await page.goto(address);
    return page;
  }

  return { server, visitor };
}

const axeScript = readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

/** What axe-core finds wrong with the page as it stands, one line for each element: by every rule, or by some. */
export async function violations(page: Page, runOnly?: string[]): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axeScript);
  const options = JSON.stringify({ resultTypes: ["violations"], runOnly });
  const found = await page.evaluate<axe.Result[]>(`axe.run(${options}).then((results) => results.violations)`);
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

/** Saves a screenshot in web/test-results, to be looked at. */
export async function snapshot(page: Page, name: string): Promise<void> {
  mkdirSync("test-results", { recursive: true });
  await page.screenshot({ path: `test-results/${name}.png` });
}

/** The bytes that a page has fetched so far, as they came over the wire. */
export function transferred(page: Page): Promise<number> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const entries = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    return entries.reduce((sum, entry) => sum + entry.transferSize, 0);
  });
}
