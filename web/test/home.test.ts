import { expect, test } from "vitest";
import { withSite } from "./harness";

const { visitor } = withSite();

test("an address that is no page says so", async () => {
  const page = await visitor("/nowhere");
  expect(await page.getByRole("heading").textContent()).toBe("There is no such page");
});
