/** Holds every language to the English: the same messages, with the same arguments and cases, and its own plural forms. */

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { compile } from "./compile";
import { bestLanguage, tags } from "./language";
import { shapeOf } from "./shape";

const filesOf = (tag: string) => readdirSync(`src/i18n/${tag}`).filter((file) => file.endsWith(".json"));
const read = (tag: string, file: string): Record<string, string> =>
  JSON.parse(readFileSync(`src/i18n/${tag}/${file}`, "utf8"));

/** What only grammar chooses by, so that a language may use it or not. A piece's title comes with the first three. */
const ofPiece = ["vowel", "gender", "noun"];
const grammar = [...ofPiece, "theirs"];

/** The plural forms that whole numbers of everyday size take. */
function formsOf(tag: string, type: Intl.PluralRuleType): Set<string> {
  const rules = new Intl.PluralRules(tag, { type });
  return new Set(["other", ...Array.from({ length: 200 }, (_, n) => rules.select(n))]);
}

const lacking = (wanted: Iterable<string>, had: Iterable<string>) =>
  [...wanted].filter((one) => ![...had].includes(one));

/** How a translation differs from its English in anything but words. */
function mismatches(tag: string, english: string, translation: string): string[] {
  compile(translation);
  const [ours, theirs] = [shapeOf(parse(english)), shapeOf(parse(translation))];
  const given = [...ours.names, ...(ours.names.has("vowel") || ours.names.has("piece") ? ofPiece : [])];
  if (ours.names.has("you")) given.push("side");
  const faults = [
    ...lacking(ours.shown, theirs.shown).map((name) => `{${name}} is not shown`),
    ...lacking(theirs.names, given).map((name) => `{${name}} is unknown`),
  ];
  for (const [name, cases] of ours.cases) {
    if (grammar.includes(name)) continue;
    const own = theirs.cases.get(name) ?? [];
    faults.push(...lacking(cases, own).map((one) => `{${name}} lacks the case ${one}`));
    faults.push(...lacking(own, cases).map((one) => `{${name}} has the unknown case ${one}`));
  }
  for (const { name, forms } of ours.plurals) {
    const own = theirs.plurals.flatMap((plural) => (plural.name === name ? plural.forms : []));
    const exact = forms.filter((form) => form.startsWith("="));
    faults.push(...lacking(exact, own).map((form) => `{${name}} lacks the case ${form}`));
  }
  for (const { name, type, forms } of theirs.plurals) {
    const named = forms.filter((form) => !form.startsWith("="));
    // One that only sets some numbers apart has no forms.
    if (named.length === 1 && forms.length > 1) continue;
    const all = new Intl.PluralRules(tag, { type }).resolvedOptions().pluralCategories;
    faults.push(...lacking(formsOf(tag, type), named).map((form) => `{${name}} lacks the form ${form}`));
    faults.push(...lacking(named, all).map((form) => `{${name}} has the unknown form ${form}`));
  }
  if (!translation.trim()) faults.push("it is empty");
  return faults;
}

test("there is a folder for each language, and no other", () => {
  const folders = readdirSync("src/i18n", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual([...tags].sort());
});

describe.for(tags)("%s", (tag) => {
  test("has every message, and no other", () => {
    const idsOf = (language: string) =>
      filesOf(language).flatMap((file) => Object.keys(read(language, file)).map((id) => `${file} ${id}`));
    expect(idsOf(tag).sort()).toEqual(idsOf("en").sort());
  });

  test("takes the arguments and cases of the English, and has its own plural forms", () => {
    const faults = filesOf(tag).flatMap((file) => {
      const english = read("en", file);
      return Object.entries(read(tag, file)).flatMap(([id, text]) =>
        mismatches(tag, english[id] ?? text, text).map((fault) => `${id}: ${fault}`),
      );
    });
    expect(faults).toEqual([]);
  });
});

test.for([
  ["de", "Join {name}", "Beitreten", "{name} is not shown"],
  ["de", "Join", "{nme} beitreten", "{nme} is unknown"],
  ["es", "{a, select, x {1} other {2}}", "{a, select, other {2}}", "{a} lacks the case x"],
  ["es", "{n, plural, =0 {no} other {#}}", "{n}", "{n} lacks the case =0"],
  ["uk", "{n, plural, one {#} other {#}}", "{n, plural, one {#} few {#} other {#}}", "{n} lacks the form many"],
  ["zh-Hans", "{n, plural, one {#} other {#}}", "{n, plural, one {#} other {#}}", "{n} has the unknown form one"],
] as const)("a fault is found: %s %s as %s", ([tag, english, translation, fault]) => {
  expect(mismatches(tag, english, translation)).toEqual([fault]);
});

test("the first wanted language that there is wins, whatever its region", () => {
  const wanted = [["fr", "es-MX", "de"], [null, "UK"], ["", "zh-CN"], ["fr"], []];
  expect(wanted.map(bestLanguage)).toEqual(["es", "uk", "zh-Hans", "en", "en"]);
});
