import { beforeEach, expect, test, vi } from "vitest";
import { StoredLines } from "./storedLines";

beforeEach(() => {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
    removeItem: (key: string) => delete items[key],
  });
  vi.stubGlobal("localStorage", items);
});

const shown = ({ records }: StoredLines) => records.map((record) => record.join(" "));

test("two tabs add to one list, in which the main line stays first", () => {
  const [one, other] = [new StoredLines("chess"), new StoredLines("chess")];
  one.add(["e4", "e5"]);
  other.add(["d4"]);
  one.add(["e4", "c5"]);
  other.add(["e4", "e5", "Nf3"]);
  expect(shown(one)).toEqual(["e4 e5 Nf3", "d4", "e4 c5"]);
  one.remove(["e4", "e5"], ["e4"]);
  expect(shown(other)).toEqual(["e4 c5", "d4"]);
  other.promote(["d4"]);
  expect(shown(one)).toEqual(["d4", "e4 c5"]);
  one.remove(["d4"]);
  one.remove(["e4"]);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("past the bound no study is dropped until the user makes room, and then nothing is missing", () => {
  const [old, fresh] = [new StoredLines("old"), new StoredLines("fresh")];
  old.add(["x".repeat(999_960)]);
  fresh.add(["e4"]);
  fresh.add(["d4"]);
  expect([fresh.trouble.value, shown(fresh), old.records.length]).toEqual(["full", [], 1]);
  fresh.makeRoom();
  expect([fresh.trouble.value, shown(fresh), shown(old)]).toEqual([undefined, ["e4", "d4"], []]);
});

test("lines from under a shared name open in each study, which then goes its own way", () => {
  new StoredLines("shared").add(["e4"]);
  const [chess, atomic] = [new StoredLines("chess", "shared"), new StoredLines("atomic", "shared")];
  chess.add(["d4"]);
  expect([shown(chess), shown(atomic)]).toEqual([["e4", "d4"], ["e4"]]);
  atomic.remove(["e4"]);
  expect([shown(chess), shown(atomic)]).toEqual([["e4", "d4"], []]);
});
