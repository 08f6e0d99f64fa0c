import { expect, test } from "vitest";
import type { View } from "../../api/types";
import { reasonText, resultText } from "./ending";
import { clockText, formatTime } from "./names";

test.for([
  [-5, "0:00.0"],
  [9_990, "0:09.9"],
  [10_000, "0:10"],
  [599_999, "9:59"],
  [3_600_000, "1:00:00"],
  [2.5 * 86_400_000, "2d 12h"],
] as const)("%d ms shows as %s", ([ms, shown]) => {
  expect(formatTime(ms)).toBe(shown);
});

test("a time control reads as words", () => {
  expect(["", "1+0", "5+3", "3d"].map((clock) => clockText(clock))).toEqual([
    "No clock",
    "1 minute each",
    "5 minutes each, plus 3 seconds a move",
    "3 days a move",
  ]);
});

test.for([
  ["checks", "0-1", "Bea wins. Bea gave 3 checks."],
  ["hill", "1-0", "You win. King of the hill: your king reached the centre."],
  ["no-pieces", "0-1", "Bea wins. You have no pieces left."],
  ["race", "0-1", "Bea wins. Bea's king won the race to the far row."],
  ["race", "1/2-1/2", "Draw. Both kings reached the far row on the same move."],
  ["king-captured", "0-1", "Bea wins. Your king was captured."],
  ["extinction", "1-0", "You win. Extinction: Bea has no knight left."],
  ["promoted", "1-0", "You win. Your pawn was the first to promote."],
  ["explosion", "1-0", "You win. Bea's king was caught in the blast."],
  ["timeout", "0-1", "Bea wins. You ran out of time."],
  ["timeout", "1/2-1/2", "Draw. Time ran out, but the other side had too few pieces to win."],
  ["insufficient-material", "1/2-1/2", "Draw. Neither side has enough pieces left to give checkmate."],
  ["quiet-limit", "1/2-1/2", "Draw. At least 50 turns each went by with no capture and no pawn move."],
  ["turn-limit", "1/2-1/2", "Draw. The game reached its limit of 200 turns each."],
  [
    "stalemate",
    "0-1",
    "Bea wins. Stalemate: the player to move is not in check, and has no legal move. Under these rules, giving stalemate loses.",
  ],
])("%s, %s, is put in plain words", ([reason, result, words]) => {
  const view = {
    seat: "white",
    opponent: "friend",
    players: { white: { name: "Ada" }, black: { name: "Bea" } },
    rules: {
      chess: { goal: "checkmate", checks_to_win: 3, quiet_limit: 50, stalemate: "loss" },
      deck: { turn_limit: 200 },
    },
    start: "knr1/4/4/KNR1",
    board: "k1t1/4/4/KN2",
    reason,
    result,
  } as View;
  expect(`${resultText(view)}. ${reasonText(view)}`).toBe(words);
});
