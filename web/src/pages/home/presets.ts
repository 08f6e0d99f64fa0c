/** The presets that the home page offers below the three games. Each needs one entry here, or a test fails. */

import { t } from "../../i18n";
import type { DiagramProps } from "../../kit/board/Diagram";
import { presetTitle } from "../../kit/words/names";

/** A small picture: a board of a few squares, and at most one thing laid on it. */
export interface Scene extends Omit<DiagramProps, "arrows" | "board"> {
  /** A FEN's first field, and then any arrows: "4/4/4/R3 a1a4". */
  board?: string;
  /** The name of a piece's picture, to stand large in the middle. */
  figure?: string;
  /** A piece's letter, a card's name or a suit card's code, or a few characters, to lie on a corner. */
  piece?: string;
  card?: string;
  /** The name of a card that the presets add. */
  shipped?: string;
  suit?: string;
  tag?: string;
}

/** A preset's name and title, a sentence, and its picture. */
export type Tile = [preset: string, title: string, sentence: string, scene: Scene];

const dots = (squares: string) => Object.fromEntries(squares.split(" ").map((square) => [square, "move" as const]));
const leaps = "a2 a4 b1 b5 d1 d5 e2 e4";
const lines = "a1 a3 a5 b2 b3 b4 c1 c2 c4 c5 d2 d3 d4 e1 e3 e5";
const empty = "5/5/5/5/5";

// biome-ignore format: an entry is a line
export const gallery: { title: string; lead: string; tiles: Tile[] }[] = [
  {
    title: t("preset.first-games-children"),
    lead: t("preset.few-pieces-rules"),
    tiles: [
      ["pawn-game", presetTitle("thepawngame"), t("preset.only-pawns-first"), { board: "p3/1p2/P2P/1PP1 d2d4" }],
      ["capture-the-king", presetTitle("capturetheking"), t("preset.no-check-learn"), { board: "p2k/1p2/4/P2R d1d4", marks: { d4: "capture" } }],
      ["gardner", presetTitle("gardnersminichess"), t("preset.every-kind-piece"), { board: "rnbqk/ppppp/5/PPPPP/RNBQK" }],
      ["los-alamos", presetTitle("losalamos"), t("preset.board-six-by"), { board: "rnqknr/pppppp/6/6/PPPPPP/RNQKNR" }],
    ],
  },
  {
    title: t("preset.club-favourites"),
    lead: t("preset.variants-people-play"),
    tiles: [
      ["chess960", presetTitle("chess960"), t("preset.back-rank-shuffled"), { board: "bnrk/pppp/4/4", tag: "960" }],
      ["crazyhouse", presetTitle("crazyhouse"), t("preset.drop-pieces-you"), { board: "2rk/2pp/4/4 d1b3", marks: { b3: "choice" }, piece: "N" }],
      ["atomic", presetTitle("atomic"), t("preset.every-capture-blows"), { board: "1rk1/1bn1/4/1N2 b1c3", doomed: ["b4", "c4", "d4", "b3", "c3", "d3", "b2", "c2", "d2"] }],
      ["antichess", presetTitle("antichess"), t("preset.you-must-capture"), { board: "3r/4/1b2/2KQ b2c1 d4d1" }],
      ["fog-of-war", presetTitle("fogofwar"), t("preset.you-see-only"), { board: "4/2p1/1P2/R1N1", fog: ["b4", "c4", "d4", "d3", "d1", "c2"] }],
      ["duck", presetTitle("duckchess"), t("preset.after-each-move"), { board: "3q/2*1/4/K1N1" }],
      ["three-check", presetTitle("threecheck"), t("preset.give-check-three"), { board: "3k/p3/4/B3 a1c3", check: "d4", tag: "×3" }],
      ["king-of-the-hill", presetTitle("kingofthehill"), t("preset.walk-your-king"), { board: "3k/4/4/K3 a1b2", hill: true }],
    ],
  },
  {
    title: t("preset.something-stranger"),
    lead: t("preset.other-armies-goals"),
    tiles: [
      ["horde", presetTitle("horde"), t("preset.thirty-six-pawns"), { board: "rqkr/1PP1/PPPP/PPPP" }],
      ["racing-kings", presetTitle("racingkings"), t("preset.race-your-king"), { board: "4/4/k3/1nNK d1d4 a2a4", finish: true }],
      ["extinction", presetTitle("extinction"), t("preset.wipe-out-any"), { board: "k2q/pp2/4/1N1R d1d4", marks: { d4: "capture" } }],
      ["torpedo", presetTitle("torpedo"), t("preset.pawns-step-two"), { board: "4/3p/1P2/P3 b2b4 a1a3" }],
      ["marseillais", presetTitle("marseillais"), t("preset.two-moves-turn"), { board: "3q/4/4/N3 a1b3 b3d4", tag: "×2" }],
      ["progressive", presetTitle("progressive"), t("preset.one-move-then"), { board: "3k/4/4/R3 a1a3 a3c3 c3c4", tag: "1 2 3" }],
      ["amazon", presetTitle("amazonchess"), t("preset.your-queen-also"), { board: empty, marks: dots(`${leaps} ${lines}`), figure: "amazon" }],
      ["knightmate", presetTitle("knightmate"), t("preset.mate-king-who"), { board: empty, marks: dots(leaps), figure: "royal-knight" }],
    ],
  },
  {
    title: t("preset.new-cards"),
    lead: t("preset.deck-chess-with"),
    tiles: [
      ["deck-workshop", presetTitle("deckchessworkshop"), t("preset.thin-your-deck"), { board: "r3/1p2/4/N3", shipped: "winnow" }],
      ["deck-intrigue", presetTitle("deckchessintrigue"), t("preset.spy-on-other"), { board: "q1k1/1p2/4/B3", shipped: "spy" }],
      ["deck-campaign", presetTitle("deckchesscampaign"), t("preset.cards-leap-freeze"), { board: "l3/1V2/4/A3", shipped: "gallop" }],
      ["deck-market", presetTitle("deckchessrandommarket"), t("preset.ten-other-piles"), { board: "2r1/p3/4/Q3", shipped: "broker" }],
    ],
  },
  {
    title: t("preset.more-ranks-cards"),
    lead: t("preset.when-you-know"),
    tiles: [
      ["advanced-heroes", presetTitle("advancedchesswithheroes"), t("preset.every-rank-can"), { board: empty, figure: "pawn+star" }],
      ["advanced-declared", presetTitle("declaredadvancedchess"), t("preset.take-each-rank"), { board: "1l2/2V1/4/A1P1 c1c3", tag: "?" }],
      ["advanced-deck", presetTitle("advanceddeckchess"), t("preset.cards-move-pieces"), { board: "l2e/1V2/4/T3", card: "knight" }],
      ["deck-measured", presetTitle("measureddeckchess"), t("preset.two-moves-turn-at"), { board: "4/4/4/R3 a1a4 a4c4", card: "queen" }],
      ["deck-balanced", presetTitle("balanceddeckchess"), t("preset.knight-cards-give"), { board: "2r1/4/4/N3 a1b3", card: "silver" }],
      ["deck-suits", presetTitle("deckchesswithsuits"), t("preset.playing-cards-attack"), { board: "r3/1Q2/4/P3", shields: ["b3"], suit: "Ah" }],
      ["deck-stacking", presetTitle("deckchesswithstacking"), t("preset.pieces-climb-on"), { board: "(rp)3/1(NP)2/4/(BR)1(QN)1" }],
    ],
  },
];
