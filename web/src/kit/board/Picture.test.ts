import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { badgeNames, hasPicture, pictureNames } from "./Picture";

const names = (file: string, pattern: RegExp) =>
  [...readFileSync(file, "utf8").matchAll(pattern)].map(([, name = ""]) => name);

test("each silhouette, and each picture that the gallery names, is in the set", () => {
  const used = [
    ...names("src/kit/board/silhouettes.svg", /<g id="(.*?)"/g),
    ...names("src/pages/editor/pieces/gallery.json", /"picture": "(.*?)"/g),
  ];
  expect(used.length).toBeGreaterThan(40);
  expect(used.filter((name) => !hasPicture(name))).toEqual([]);
});

test("any picture takes one badge, within the 30 characters of a rule file", () => {
  const badged = pictureNames.flatMap((name) => badgeNames.map((badge) => `${name}+${badge}`));
  expect(badged.filter((name) => !hasPicture(name) || name.length > 30)).toEqual([]);
  expect(["", "constructor", "rook+", "rook+rook", "rook+star+star"].filter(hasPicture)).toEqual([]);
});
