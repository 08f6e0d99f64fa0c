import { expect, test } from "vitest";
import type { Option } from "../../../api/types";
import { standardPieces } from "../../board/pieceSet";
import { parseField, standardBoard } from "../../board/position";
import { guessMove, matchTyped } from "./typed";

const move = (action: string, san: string): Option => ({
  action,
  kind: "move",
  from: action.slice(0, 2),
  to: action.slice(2, 4),
  san,
});

test.for([
  ["bxc3", ["b2c3"]],
  ["Bxc3", ["d2c3"]],
  ["bc3", ["b2c3"]],
  [" 0-0 ", ["e1g1"]],
  ["E2-E4", ["e2e4"]],
  ["Ve4", ["e2e4"]],
  ["e4", ["e2e4"]],
  ["Nf3", ["g1f3"]],
  ["a8", ["a7a8q", "a7a8n"]],
  ["a8=n", ["a7a8n"]],
  ["e5", []],
  ["+", []],
] as const)("typing %j", ([typed, expected]) => {
  const options = [
    move("b2c3", "bxc3"),
    move("d2c3", "Bxc3+"),
    move("e1g1", "O-O"),
    move("e2e4", "Ve4"),
    move("g1f3", "Lf3"),
    move("a7a8q", "a8=Q"),
    move("a7a8n", "a8=N"),
  ];
  expect(matchTyped(standardPieces, options, typed).map((option) => option.action)).toEqual(expected);
});

test.for([
  ["e5", "e2e5"],
  ["exd3", "e2d3"],
  ["Nd2", "b1d2"],
  ["nf4", "g1f4"],
  ["Bb5", "f1b5"],
  ["Rha3", "h1a3"],
  ["0-0-0", "e1c1"],
  ["E2-E6", "e2e6"],
  ["Pawn g1f3", "pawng1f3"],
  ["Th Qh5", "Thd1h5"],
  ["buy gold", ""],
  ["e9", ""],
] as const)("%j is taken for %j", ([typed, expected]) => {
  const {
    card = "",
    from = "",
    to = "",
  } = guessMove(standardPieces, parseField(standardBoard), "white", typed, ["pawn"]) ?? {};
  expect(card + from + to).toBe(expected);
});
