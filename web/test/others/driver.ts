/** Firefox and WebKit as Debian builds them, which Playwright can't drive. This is the little of WebDriver that the flows need. */

import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { vi } from "vitest";

/** The network is the tests' own, so the ports are free. */
export const engines = {
  firefox: {
    command: ["geckodriver", "--port=4444"],
    port: 4444,
    capabilities: { "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr", args: ["-headless"] } },
  },
  webkit: { command: ["WebKitWebDriver", "--port=4445"], port: 4445, capabilities: {} },
};

const patience = { timeout: 20_000, interval: 100 };
const elementKey = "element-6066-11e4-a52e-4f735466cecf";

type Found = Record<typeof elementKey, string>;

/** Runs in the page. Finds what is shown by a selector, and by the start of its text or label. */
function find(selector: string, name: string): Element | undefined {
  // A dialog that is still sliding in would dodge the click.
  if (document.querySelector("dialog[open]")?.getAnimations().length) return undefined;
  const scope = document.querySelector("dialog[open]") ?? document;
  const named = (one: Element) => (one.getAttribute("aria-label") ?? one.textContent ?? "").trim().startsWith(name);
  return [...scope.querySelectorAll(selector)].find((one) => one.getClientRects().length > 0 && named(one));
}

/** Runs in the page. */
function noteFaults(): void {
  const note = (text: unknown) =>
    sessionStorage.setItem("faults", `${sessionStorage.getItem("faults") ?? ""}${text}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} ${event.blockedURI}`));
}

export class Browser {
  private session = "";
  private readonly driver: ChildProcess;

  constructor(private readonly engine: keyof typeof engines) {
    const [program = "", ...flags] = engines[engine].command;
    this.driver = spawn(program, flags, { stdio: "ignore" });
  }

  async start(): Promise<this> {
    await vi.waitFor(() => this.send("GET", "/status"), patience);
    const capabilities = { alwaysMatch: engines[this.engine].capabilities };
    this.session = `/session/${(await this.send<{ sessionId: string }>("POST", "/session", { capabilities })).sessionId}`;
    await this.resize(1440, 1000);
    return this;
  }

  async quit(): Promise<void> {
    await this.send("DELETE", "").finally(() => this.driver.kill());
  }

  resize(width: number, height: number): Promise<unknown> {
    return this.send("POST", "/window/rect", { width, height });
  }

  async open(url: string): Promise<void> {
    await this.send("POST", "/url", { url });
    await this.run(noteFaults);
  }

  /** Firefox takes WebDriver's own refresh for a forced one, which goes round the service worker. */
  async reload(): Promise<void> {
    await this.open(await this.send("GET", "/url"));
  }

  run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    return this.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** What the pages of this address have thrown, or been refused by their policy. */
  faults(): Promise<string> {
    return this.run(() => {
      const noted = sessionStorage.getItem("faults") ?? "";
      sessionStorage.removeItem("faults");
      return noted;
    });
  }

  /** Waits until something is shown. */
  see(selector: string, name = ""): Promise<Found> {
    return vi.waitFor(async () => {
      const found = (await this.run(find, selector, name)) as Found | undefined;
      if (found) return found;
      throw new Error(
        `No ${selector} "${name}" in: ${await this.run(() => document.querySelector("#app")?.textContent.slice(0, 1500))}`,
      );
    }, patience);
  }

  /** Clicks a control. The page would ignore a second tap that came at once. */
  async press(name: string, selector = "button:enabled, a, label, summary"): Promise<void> {
    const click = async () => this.send("POST", `/element/${(await this.see(selector, name))[elementKey]}/click`, {});
    await click().catch((error) => (/stale/.test(error) ? click() : Promise.reject(error)));
    await sleep(400);
  }

  async type(selector: string, text: string): Promise<void> {
    await this.send("POST", `/element/${(await this.see(selector))[elementKey]}/value`, { text });
  }

  /** Makes a move with the mouse, by two clicks or by dragging. */
  async move(move: string, how: "click" | "drag" = "click"): Promise<void> {
    const at = async (name: string) => ({
      type: "pointerMove",
      duration: 50,
      x: 0,
      y: 0,
      origin: await this.see(`[data-square="${name}"]`),
    });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const [from, to] = [await at(move.slice(0, 2)), await at(move.slice(2))];
    const actions = how === "drag" ? [from, down, { ...from, y: -15 }, to, up] : [from, down, up, to, down, up];
    await this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async picture(name: string): Promise<void> {
    if (!process.env.LOOK) return;
    mkdirSync("test-results", { recursive: true });
    writeFileSync(`test-results/${this.engine}-${name}.png`, await this.send<string>("GET", "/screenshot"), "base64");
  }

  private async send<Value>(method: string, path: string, body?: object): Promise<Value> {
    const url = `http://127.0.0.1:${engines[this.engine].port}${this.session}${path}`;
    const reply = await fetch(url, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
}
