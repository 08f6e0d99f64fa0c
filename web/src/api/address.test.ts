import { expect, test } from "vitest";
import { inFolder, outOfFolder } from "./address";

const folder = "https://example.org/games/";
const named = (real: string) => outOfFolder(real).href.replace("https://example.org", "");

test.for(["/", "/r/1abc#cards", "/rules/edit?from=1abc&id=7#board"])(
  "%s goes into a site's folder and out again",
  (path) => {
    expect(named(inFolder(folder, path))).toBe(path);
  },
);

test.for([
  ["", "/"],
  ["?page=/analysis?rules=1abc&black=1#line=e2e4", "/analysis?rules=1abc&black=1#line=e2e4"],
  ["?page=%2Fr%2F1abc&fbclid=x", "/r/1abc?fbclid=x"],
  ["?page=//elsewhere.example/r", "//elsewhere.example/r"],
])("a site reads %s as %s, on its own host", ([query, path]) => {
  expect(named(folder + query)).toBe(path);
});
