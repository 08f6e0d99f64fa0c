import { expect, test } from "vitest";
import { gameRoute, routes } from "../src/app/routes";
import { withSite } from "./harness";
import { inspect } from "./inspect";
import { type Tourist, tour } from "./tour";

const { visitor } = withSite();

/** "/lab/:id" as a pattern for an address's path. */
const pattern = (route: string) => new RegExp(`^${route.replace(/:\w+\??/g, "[^/]+")}$`);

const everyRoute = [gameRoute, ...Object.keys(routes)] as (keyof typeof tour)[];

test.for(everyRoute)("%s passes axe-core, and fits a phone", async (route) => {
  expect(tour, "add a visit to tour.ts").toHaveProperty([route]);
  const page = await visitor("/healthz");
  const faults: string[] = [];
  const tourist: Tourist = {
    page,
    async look(state) {
      expect(new URL(page.url()).pathname).toMatch(pattern(route));
      faults.push(...(await inspect(page, state)));
      expect(await page.title()).toMatch(/Houserook$/);
    },
    async post(path, data) {
      const reply = await page.request.post(`/api/v1${path}`, { data });
      expect(reply.ok(), await reply.text()).toBe(true);
      return reply.json();
    },
  };
  await tour[route](tourist);
  expect(faults).toEqual([]);
});
