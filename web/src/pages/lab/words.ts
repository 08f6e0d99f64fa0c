import { ChartSpline, ClipboardList, GitCompareArrows, type LucideIcon, Scale } from "lucide-preact";
import { number } from "../../i18n/formats";
import type { Kind } from "./api";

export const kinds: Record<Kind, { label: string; icon: LucideIcon; question: string; start: string }> = {
  report: {
    label: "Report",
    icon: ClipboardList,
    question: "Is it fair, how long does it last, and what wins?",
    start: "Run the report",
  },
  compare: {
    label: "Compare",
    icon: GitCompareArrows,
    question: "How do two rule sets differ, beyond chance?",
    start: "Compare them",
  },
  sweep: { label: "Sweep", icon: ChartSpline, question: "What does one rule do, value by value?", start: "Sweep it" },
  balance: { label: "Balance", icon: Scale, question: "What small change would mend it?", start: "Start the search" },
};

/** "1 game", "1,200 games". */
export const games = (n: number) => `${number(n)} game${n === 1 ? "" : "s"}`;
