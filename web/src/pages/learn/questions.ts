import { t } from "../../i18n";
import type { Course } from "./course";

/** A question, its answer, and the id of the lesson that shows it. */
type Question = [question: string, answer: string, lesson?: string];

export const questions: Record<Course["base"], Question[]> = {
  chess: [
    [t("learn.why-cant-i"), t("learn.usually-your-king"), "check"],
    [t("learn.can-i-capture"), t("learn.no-you-win"), "checkmate"],
    [t("learn.why-cant-i-castle"), t("learn.king-or-rook"), "castling"],
    [t("learn.pawn-took-mine"), t("learn.yes-en-passant"), "en-passant"],
    [t("learn.can-i-two"), t("learn.yes-pawn-on"), "promotion"],
    [t("learn.i-was-far"), t("learn.most-likely-stalemate"), "stalemate"],
    [t("learn.what-each-piece"), t("learn.as-rough-guide")],
    [t("learn.what-does-nxf3"), t("learn.knight-n-captures")],
  ],
  advanced: [
    [t("learn.does-piece-lose"), t("learn.keeps-moves-gains"), "champion"],
    [t("learn.my-pawn-took"), t("learn.move-earns-one"), "veteran"],
    [t("learn.do-new-captures"), t("learn.yes-veteran-checks"), "lancer"],
    [t("learn.why-wasnt-checkmate"), t("learn.kings-first-check"), "paladin"],
    [t("learn.can-new-queen"), t("learn.only-if-she")],
    [t("learn.can-emperor-cross"), t("learn.yes-if-empty"), "emperor"],
    [t("learn.must-i-take"), t("learn.ranks-automatic-since")],
  ],
  deck: [
    [t("learn.why-cant-i"), t("learn.you-need-card"), "deck-turn"],
    [t("learn.do-i-move"), t("learn.no-unless-you")],
    [t("learn.can-one-piece"), t("learn.yes-with-card"), "deck-chains"],
    [t("learn.where-card-i"), t("learn.in-your-discards"), "deck-turn"],
    [t("learn.what-if-i"), t("learn.you-make-any"), "deck-escape"],
    [t("learn.does-piece-give"), t("learn.yes-pieces-attack"), "deck-mate"],
    [t("learn.does-pawn-card"), t("learn.yes-so-does")],
    [t("learn.what-can-i"), t("learn.everything-they-bought")],
  ],
};
