/** The rules against an independent referee: ffish, the library of Fairy-Stockfish, wherever it has the rule. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { FairyStockfish } from "ffish";
import { beforeAll, expect, test } from "vitest";

const games = Number(process.env.REFEREE_GAMES ?? 3);
const longestGame = 120;

const usual = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const small = "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1";
const commonKing = "king = -; commoner = k; castlingKingPiece = k";
const captureKing = `${commonKing}; extinctionValue = loss; extinctionPieceTypes = k`;
const sixBySix = `maxRank = 6; maxFile = f; startFen = ${small}; promotionRegionWhite = *6; doubleStep = false; castling = false`;

/** Our keys of [chess], the referee's variant, and the settings that change it. */
const mixtures: Record<string, [object, string, string?]> = {
  atomic: [{ explosions: true }, "atomic"],
  crazyhouse: [{ drops: true }, "crazyhouse"],
  duck: [{ goal: "capture-king", duck: true, stalemate: "loss" }, "duck"],
  "capture the king": [{ goal: "capture-king" }, "chess", captureKing],
  "capture all": [
    { goal: "capture-all", promote_to: "QRBNK" },
    "chess",
    `${commonKing}; promotionPieceTypes = qrbnk; extinctionValue = loss; extinctionPieceTypes = *`,
  ],
  "compulsory capture with check": [{ must_capture: true }, "chess", "mustCapture = true"],
  "no checks": [{ may_check: false }, "chess", "checking = false"],
  "promotion to a lost piece": [{ promote_to_lost: true }, "chess", "promotionLimit = q:1 r:2 b:2 n:2"],
  holes: [{ holes: ["c4", "e5", "h3"] }, "chess", `startFen = ${usual.replace("8/8/8/8", "8/4*3/2*5/7*")}`],
  "explosions with no check": [{ goal: "capture-king", explosions: true }, "nocheckatomic"],
  "exploding torpedoes": [
    { explosions: true, double_step: "anywhere" },
    "atomic",
    "doubleStepRegionWhite = *2 *3 *4 *5 *6; doubleStepRegionBlack = *7 *6 *5 *4 *3",
  ],
  "exploding antichess": [
    { goal: "lose-all", must_capture: true, explosions: true, castling: false, stalemate: "loss", promote_to: "QRBNK" },
    "antichess",
    "blastOnCapture = true",
  ],
  "drops with compulsory capture": [{ drops: true, must_capture: true }, "crazyhouse", "mustCapture = true"],
  "drops with no checks": [{ drops: true, may_check: false }, "crazyhouse", "checking = false"],
  "drops on a small board": [
    { drops: true, start: small, double_step: "never" },
    "crazyhouse",
    sixBySix.replace(" w ", "[] w "),
  ],
  "explosions on a small board": [{ explosions: true, start: small, double_step: "never" }, "atomic", sixBySix],
};

let referee: FairyStockfish;

beforeAll(async () => {
  const require = createRequire(import.meta.url);
  const wasmBinary = readFileSync(require.resolve("ffish/ffish.wasm"));
  // It would take the fetch of Node.js for a browser's, so it is handed its own binary.
  const module = { wasmBinary, onRuntimeInitialized: () => {} };
  const source = readFileSync(require.resolve("ffish/ffish.js"), "utf8");
  await new Promise<void>((ready) => {
    module.onRuntimeInitialized = ready;
    new Function("Module", "require", "__dirname", source)(module, require, "");
  });
  referee = module as unknown as FairyStockfish;
});

interface Case {
  actions: string[];
  legal: string[];
}

/** Plays a seeded game of the referee's. It writes a move and its duck as one, "e2e4,e4e5", and we as two actions. */
function play(variant: string, seed: number): Case[] {
  const board = new referee.Board(variant);
  const cases: Case[] = [];
  let actions: string[] = [];
  for (let state = seed; actions.length < longestGame; ) {
    const moves = board.legalMoves().split(" ").filter(Boolean).sort();
    const halves = moves.map((move) => move.split(","));
    cases.push({ actions, legal: [...new Set(halves.map(([move]) => move ?? ""))] });
    state = (state * 48271) % 2147483647;
    const [move, duck] = halves[state % moves.length] ?? [];
    if (!move) break;
    board.push(moves[state % moves.length] ?? "");
    actions = [...actions, move];
    if (duck) {
      if (board.isGameOver()) break;
      const ducks = halves.filter(([other]) => other === move).map(([, to]) => `duck ${to?.slice(2)}`);
      cases.push({ actions, legal: ducks });
      actions = [...actions, `duck ${duck.slice(2)}`];
    }
  }
  board.delete();
  return cases;
}

test.for(Object.entries(mixtures))("%s has the referee's moves", ([name, [chess, parent, settings]]) => {
  const variant = settings ? name.replaceAll(" ", "") : parent;
  if (settings) referee.loadVariantConfig(`[${variant}:${parent}]\n${settings.replaceAll("; ", "\n")}\n`);
  const rules = { chess: { ...chess, repetition: 0, quiet_limit: 0 } };
  for (let seed = 1; seed <= games; seed++) {
    const cases = play(variant, seed);
    const input = cases.map(({ actions }) => JSON.stringify({ rules, actions })).join("\n");
    const output = execFileSync(process.env.HOUSEROOK_BIN ?? "houserook", ["inspect"], { input, encoding: "utf8" });
    const replies = output.trim().split("\n");
    expect(replies).toHaveLength(cases.length);
    for (const [i, { actions, legal }] of cases.entries()) {
      const reply = JSON.parse(replies[i] ?? "");
      if (reply.reason === "insufficient-material") break; // the referee plays on
      expect(reply.legal, `after ${actions.join(" ")}: ${reply.fen ?? reply.error}`).toEqual(legal.sort());
    }
  }
});
