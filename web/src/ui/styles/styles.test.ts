/** Holds the style sheets and the components to each other, since a wrong class is otherwise silently nothing. */

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";

const files = readdirSync("src", { recursive: true, encoding: "utf8" }).map((file) => `src/${file}`);
const modules = files.filter((file) => file.endsWith(".module.css"));
const components = files.filter((file) => file.endsWith(".tsx"));

const read = (file: string) => readFileSync(file, "utf8").replace(/\/\*.*?\*\//gs, "");
const all = (text: string, pattern: RegExp) =>
  [...new Set([...text.matchAll(pattern)].map((match) => match[1] ?? ""))].sort();
const classesIn = (sheet: string) => all(read(sheet), /\.([a-z][\w-]*)(?=[^;{}]*\{)/g);
const words = (lists: string[]) => lists.flatMap((list) => list.split(" "));

test("only the tokens and the base sheet are global, and no two modules share a name", () => {
  expect(
    files
      .filter((file) => /(?<!module)\.css$/.test(file))
      .map((file) => basename(file))
      .sort(),
  ).toEqual(["base.css", "tokens.css"]);
  expect(modules.filter((file) => read(file).includes(":global"))).toEqual([]);
  const names = modules.map((file) => basename(file));
  expect(names).toEqual([...new Set(names)]);
});

test("a component uses its own module, all of its classes, and no others", () => {
  for (const file of new Set([...components, ...modules.map((sheet) => sheet.replace(".module.css", ".tsx"))])) {
    const sheet = file.replace(".tsx", ".module.css");
    const styled = modules.includes(sheet);
    expect.soft(all(read(file), /from "(.*\.module\.css)"/g), file).toEqual(styled ? [`./${basename(sheet)}`] : []);
    expect.soft(all(read(file), /\bcss\.(\w+)/g), file).toEqual(styled ? classesIn(sheet) : []);
  }
});

test("the global classes that are used are those of the base sheet", () => {
  const written = components.flatMap((file) => {
    const expressions = all(read(file), /\b(class=(?:"[^"]*"|\{[^}]*\})|classes\([^)]*\))/g).join();
    // A string that is compared with something is no class.
    return all(expressions.replace(/[!=]== "[^"]*"|"[^"]*"\./g, ""), /"([^"]*)"/g);
  });
  const composed = modules.flatMap((file) => all(read(file), /composes: (.*) from global/g));
  const sprite = all(read("src/kit/board/pieces.svg"), /class="([^"]*)"/g);
  const used = new Set(words([...written, ...composed, ...sprite]));
  // Lucide gives its icons their classes.
  const icons = classesIn("src/ui/styles/base.css").filter((name) => name.startsWith("lucide"));
  expect([...used, ...icons].sort()).toEqual(classesIn("src/ui/styles/base.css"));
});

test("media queries keep to the shared breakpoints", () => {
  const queries = modules.flatMap((file) => all(read(file), /@media ([^{]*)/g)).join();
  expect(all(queries, /width\D*(\d+\w+)/g)).toEqual(["1200px", "600px", "720px", "900px"]);
  expect(all(queries, /height\D*(\d+\w+)/g)).toEqual(["480px", "800px"]);
});

test("text-decoration has one value, as Safari before 26.2 drops any other", () => {
  for (const file of modules) expect.soft(all(read(file), /text-decoration: (\S+ [^;]*);/g), file).toEqual([]);
});
