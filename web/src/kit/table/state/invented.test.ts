import { expect, test } from "vitest";
import type { GameEvent, Option, PieceGuide } from "../../../api/types";
import { PieceSet, standardPieces, withStandard } from "../../board/pieceSet";
import { parseField } from "../../board/position";
import { type CardData, moveText } from "../../cards/effects";
import { nextQuestion } from "./choices";
import { preview } from "./history";
import { capturedBy, lead } from "./material";
import { reach } from "./reach";
import { guessMove, matchTyped } from "./typed";

const added = (name: string, letter: string, more: Partial<PieceGuide>) =>
  ({ name, title: name, letter, kind: name, family: "knight", worth: 2, rays: [], ...more }) as PieceGuide;

const pieces = new PieceSet([
  ...standardPieces.all.map((type) => (type.name === "knight" ? { ...type, letter: "S" } : type)),
  added("amazon", "X", { worth: 12, rays: [{ files: 1, rows: 2, range: 7 }] }),
  added("hopper", "G", { rays: [{ files: 1, rows: 0, range: 7, way: "grasshopper" }] }),
  added("marshal", "M", { kind: "knight", from: "lancer" }),
]);

const move = (action: string, san: string, more: Partial<Option> = {}): Option => ({
  action,
  kind: "move",
  from: action.slice(0, 2),
  to: action.slice(2, 4),
  san,
  ...more,
});

test.for([
  ["a rider", "8/8/8/8/8/8/8/X7", "a1", "b3 c5 d7"],
  ["a black one, to its own right", "7x/8/8/8/8/8/8/8", "h8", "e2 f4 g6"],
  ["a hopper, never the next square", "8/8/8/8/8/8/8/4G3", "e1", "g1 h1"],
] as const)("the reach of %s", ([, board, from, expected]) => {
  expect(reach(pieces, parseField(board), from).sort().join(" ")).toBe(expected);
});

test.for([
  ["Xe4", "d2e4"],
  ["xe4", "d2e4"],
  ["e4", "e2e4"],
  ["Sf3", "g1f3"],
  ["a8=x", "a7a8x"],
  ["a7a8x", "a7a8x"],
] as const)("typing %s", ([typed, action]) => {
  const options = [
    move("e2e4", "e4"),
    move("d2e4", "Xe4"),
    move("g1f3", "Mf3"),
    move("a7a8x", "a8=X"),
    move("a7a8q", "a8=Q"),
  ];
  expect(matchTyped(pieces, options, typed).map((option) => option.action)).toEqual([action]);
});

test("a mistyped move finds its piece by any letter", () => {
  expect(guessMove(pieces, parseField("8/8/8/8/8/8/8/X3G3"), "white", "Gh1")).toMatchObject({ from: "e1", to: "h1" });
});

test("promotions are offered by worth", () => {
  const variants = [..."gsxq"].map((promotion) => move(`a7a8${promotion}`, "", { promotion }));
  expect(nextQuestion(pieces, variants)?.answers.map(([option]) => option?.promotion)).toEqual([..."xqsg"]);
});

test("captures and material count a rank as its kind", () => {
  const log = ["m", "x"].map((captured) => ({ by: "white", captured }) as GameEvent);
  expect(capturedBy(pieces, "", log, "white")).toEqual(["x", "s"]);
  expect(lead(pieces, "Xm6/8/8/8/8/8/8/8", "white")).toBe(9);
});

test("a second-tier rank shows before the server answers, on top of a stack only", () => {
  const option = move("a8b6", "", { carry: true, earned: [{ seat: "white", square: "b6", rank: "marshal" }] });
  const frame = { board: "(LL)7/8/8/8/8/8/8/8", lastMove: [], check: undefined };
  expect(preview(pieces, frame, option, "white").board).toBe("8/8/1(ML)6/8/8/8/8/8");
});

test("a card moves any piece only if it moves the added ones too", () => {
  const text = (moves: string) => moveText({ moves } as CardData, pieces);
  expect([text("XS"), text("PSBRQKXG")]).toEqual(["move an amazon or knight", "move any piece"]);
  expect(text("PSBRQK")).toBe("move a pawn, knight, bishop, rook, queen or king");
});

test("a rule set's own letter wins over a standard rank's", () => {
  const looks = new PieceSet(withStandard([added("camel", "C", {})]) ?? []);
  expect([looks.title("c"), looks.title("k")]).toEqual(["camel", "king"]);
});
