import { readdirSync, readFileSync } from "node:fs";
import { parse } from "@formatjs/icu-messageformat-parser";
import ts from "typescript";
import { expect, test } from "vitest";
import { t } from ".";
import { english } from "./en";
import { list, sentence } from "./formats";
import { shapeOf } from "./shape";

const read = (path: string) => readFileSync(path, "utf8");
const areas = readdirSync("src/i18n/en").filter((file) => file.endsWith(".json"));
const messages: Record<string, string> = Object.assign(
  {},
  ...areas.map((file) => JSON.parse(read(`src/i18n/en/${file}`))),
);

/** Each place where the code names a message, with the names of its values if it is in a call that lists them. */
const uses: { id: string; values?: string[] }[] = [];
for (const file of readdirSync("src", { recursive: true, encoding: "utf8" })) {
  if (!/(?<!\.test|schema)\.tsx?$/.test(file)) continue;
  const visit = (node: ts.Node, values?: string[]): void => {
    if (ts.isStringLiteral(node) && node.text in messages) uses.push({ id: node.text, values });
    if (ts.isCallExpression(node) && ["t", "rich"].includes(node.expression.getText())) {
      const [id, given] = node.arguments;
      const whole = given && ts.isObjectLiteralExpression(given) && !given.properties.some(ts.isSpreadAssignment);
      const listed = whole ? given.properties : undefined;
      if (id) visit(id, given ? listed?.map(({ name }) => name?.getText() ?? "…") : []);
      if (given) visit(given);
    } else node.forEachChild((child) => visit(child, values));
  };
  visit(ts.createSourceFile(file, read(`src/${file}`), ts.ScriptTarget.Latest, true));
}

test.for(areas)("%s is in the catalogue, and its ids start with its name", (file) => {
  for (const id of Object.keys(JSON.parse(read(`src/i18n/en/${file}`)))) {
    expect(id.split(".")[0]).toBe(file.replace(".json", ""));
    expect(Object.keys(english)).toContain(id);
  }
});

test("every message is used", () => {
  expect(Object.keys(messages).filter((id) => !uses.some((use) => use.id === id))).toEqual([]);
});

test("every message parses, and is given the values that it names", () => {
  for (const { id, values } of uses) {
    const needed = [...shapeOf(parse(messages[id] ?? "")).names];
    if (values) expect(values, id).toEqual(expect.arrayContaining(needed));
  }
});

test("plurals follow their numbers, and a user's text stays as it is", () => {
  expect(t("import.found", { games: 1, name: "<b>{a}'s", faulty: 0 })).toBe("1 game in <b>{a}'s");
  expect(t("import.found", { games: 1200, name: "x", faulty: 2 })).toBe("1,200 games in x, 2 with a fault");
});

test("a name that runs from right to left is set apart from its sentence", () => {
  expect(t("clubs.join-named", { name: "نادي 5" })).toBe("Join \u2068نادي 5\u2069");
});

test("a sentence gets a capital, and a full stop only if it has no end", () => {
  expect(["no such game", "really?", "没有。", "see “a.”"].map(sentence)).toEqual([
    "No such game.",
    "Really?",
    "没有。",
    "See “a.”.",
  ]);
});

test("lists read as sentences", () => {
  expect([list([]), list(["a"]), list(["a", "b", "c"]), list(["a", "b"], "or")]).toEqual([
    "",
    "a",
    "a, b and c",
    "a or b",
  ]);
});
