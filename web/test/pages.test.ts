import { expect, test } from "vitest";
import { routes } from "../src/app/routes";
import { withSite } from "./harness";
import { inspect } from "./inspect";
import { postAs } from "./play";
import { inPseudoLanguage } from "./pseudo";
import { tappedTwice } from "./taps";
import { ownWords, tour, type Visit } from "./tour";

const { visitor } = withSite();

/** "/lab/:id" as a pattern for an address's path. */
const pattern = (route: string) => new RegExp(`^${route.replace(/:\w+\??/g, "[^/]+")}$`);

/** All that is meant to be tapped fast. */
const rapidControls = ".Board *, .MoveGrid *, .Stepper *, .Steps *, .ClockPage-face, .Summary-count";

const everyRoute = Object.keys(routes) as (keyof typeof tour)[];

test.for(everyRoute)(
  "%s passes axe-core, fits a phone, is all in the catalogues, and ignores second taps",
  async (route) => {
    expect(tour, "add a visit to tour.ts").toHaveProperty([route]);
    const page = await visitor("/healthz");
    await inPseudoLanguage(page.context());
    const faults: string[] = [];
    const visit: Visit = {
      page,
      async look(state) {
        expect(new URL(page.url()).pathname).toMatch(pattern(route));
        faults.push(...(await inspect(page, state, ownWords)));
        expect(await page.evaluate(tappedTwice, rapidControls), state).toEqual([]);
        expect(await page.title()).toMatch(/Houserook$/);
      },
      post: (path, data) => postAs(page, `/api/v1${path}`, data),
    };
    await tour[route](visit);
    expect(faults).toEqual([]);
  },
);
