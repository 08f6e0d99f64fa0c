/** Prints what a first visit to a game costs: `npm run measure`. Run it on a machine that is otherwise idle. */

import { test } from "vitest";
import { screens, transferred, withSite } from "./harness";
import { openGame } from "./play";

const { visitor } = withSite({ wholeBrowser: true });
const runs = 7;

test.for(["chess", "deck"])("%s", async (rules) => {
  const host = await openGame(visitor, { rules, opponent: "computer" });
  const token = await host.evaluate(() => Object.values(sessionStorage)[0]);
  const address = `${host.url()}#seat=${token}`;
  await host.close();

  const times: number[] = [];
  let bytes = 0;
  for (let run = 0; run < runs; run++) {
    const page = await visitor("/healthz", { ...screens.phone, reducedMotion: "no-preference" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(() => {
      const ready = () => document.querySelector('[data-ready="true"]');
      const frame = () => (ready() ? setTimeout(() => performance.mark("playable")) : requestAnimationFrame(frame));
      requestAnimationFrame(frame);
    });
    await page.goto(address);
    // Asking sooner would itself slow the page.
    await new Promise((resolve) => setTimeout(resolve, 2000));
    const mark = await page.waitForFunction(() => performance.getEntriesByName("playable")[0]?.startTime);
    times.push(Math.round((await mark.jsonValue()) ?? 0));
    bytes = await transferred(page);
    await page.context().close();
  }
  times.sort((a, b) => a - b);
  console.log(`${rules}: ${bytes} bytes; playable in ${times[runs >> 1]} ms, the median of ${times.join(", ")}`);
});
