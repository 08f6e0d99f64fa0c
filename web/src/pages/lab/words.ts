import { ChartSpline, ClipboardList, GitCompareArrows, type LucideIcon, Scale } from "lucide-preact";
import { t } from "../../i18n";
import type { Kind } from "./api";

export const kinds: Record<Kind, { label: string; icon: LucideIcon; question: string; start: string }> = {
  report: {
    label: t("lab.report"),
    icon: ClipboardList,
    question: t("lab.fair-how-long"),
    start: t("lab.run-the-report"),
  },
  compare: {
    label: t("lab.compare"),
    icon: GitCompareArrows,
    question: t("lab.how-do-two"),
    start: t("lab.compare-them"),
  },
  sweep: { label: t("lab.sweep"), icon: ChartSpline, question: t("lab.what-does-one"), start: t("lab.sweep-it") },
  balance: {
    label: t("lab.balance"),
    icon: Scale,
    question: t("lab.what-small-change"),
    start: t("lab.start-the-search"),
  },
};

/** "1 game", "1,200 games". */
export const games = (n: number) => t("lab.game-count", { games: n });
