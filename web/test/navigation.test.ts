import { expect, test } from "vitest";
import { screens, withSite } from "./harness";
import { focused, tabTo } from "./keyboard";
import { button } from "./play";

const { server, visitor } = withSite({ wholeBrowser: true });

test("the title and the focus follow a link, and Back, a reload and a deep link find their place", async () => {
  const page = await visitor("/");
  const scrolled = () => page.evaluate(() => scrollY);
  await tabTo(page, "Skip to the content");
  await page.keyboard.press("Enter");
  expect(await focused(page, "h1")).toBe("Chess, by your house rules");
  await tabTo(page, "Rules", "a", "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => focused(page, "h1")).toBe("House rules");
  await expect.poll(() => page.title()).toBe("House rules · Houserook");

  const last = page.getByRole("link", { name: "Balanced Deck Chess" });
  await last.scrollIntoViewIfNeeded();
  await expect.poll(() => page.evaluate(() => history.state?.scroll)).toBeGreaterThan(100);
  const place = await scrolled();
  await last.press("Enter");
  await expect.poll(() => focused(page, "h1")).toBe("Balanced Deck Chess");
  expect(await scrolled()).toBe(0);
  await page.goBack();
  await expect.poll(scrolled).toBe(place);
  await page.reload();
  await expect.poll(scrolled).toBe(place);

  await page.goto("/r/deck#pieces");
  await expect.poll(async () => (await page.locator("#pieces").boundingBox())?.y).toBeLessThan(50);
});

test("the installed app opens without its server, and mends itself when that is back", async () => {
  const page = await visitor("/", { ...screens.phone, serviceWorkers: "allow" });
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await page.evaluate(async () => {
    dispatchEvent(new Event("appinstalled"));
    await navigator.serviceWorker.ready;
  });

  await server.stop();
  await page.goto("/clock");
  await button(page, /^Player 2/).click();
  await page.getByText("Tap after your move").waitFor();
  await page.goto("/profile");
  await page.getByText("This needs a connection").waitFor();
  await server.start();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.getByText("This needs a connection").waitFor({ state: "detached" });
});

test("the clock beside a real board outlasts the choice of a clock for a game on screen", async () => {
  const page = await visitor("/clock?clock=7%2B2");
  await button(page, "New game 7+2").waitFor();
  await page.goto("/play");
  await page.getByRole("radio", { name: "3+2" }).check();
  await button(page, "Start game").click();
  await page.locator(".Board").waitFor();
  await page.goto("/clock");
  await button(page, "New game 7+2").waitFor();
});
