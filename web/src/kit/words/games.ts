import type { RuleSet } from "../../api/types";
import { t } from "../../i18n";
import { presetTitle } from "./names";

/** Each game in a sentence, and in the few more that someone needs to start playing it. */
export const games: Record<RuleSet["base"], { name: string; pitch: string; basics: string[] }> = {
  chess: {
    name: presetTitle("chess"),
    pitch: t("game.classic-game-by"),
    basics: [t("game.white-moves-first")],
  },
  advanced: {
    name: presetTitle("advancedchess"),
    pitch: t("game.pieces-earn-ranks"),
    basics: [t("game.chess-in-which"), t("game.ranked-piece-stands"), t("game.point-at-any")],
  },
  deck: {
    name: presetTitle("deckchess"),
    pitch: t("game.build-deck-as"),
    basics: [t("game.move-piece-you"), t("game.then-buy-card"), t("game.in-check-you")],
  },
  "advanced-deck": {
    name: presetTitle("advanceddeckchess"),
    pitch: t("game.both-at-once"),
    basics: [t("game.move-piece-you-play"), t("game.piece-earns-rank"), t("game.point-at-any")],
  },
};
