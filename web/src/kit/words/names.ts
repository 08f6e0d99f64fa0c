import type { Players, RuleSet } from "../../api/types";
import { t } from "../../i18n";
import { capital, count } from "../../ui/text";
import type { Colour } from "../board/position";
import { titleOf } from "../cards/effects";
import { isSuitCard, suitCard } from "../cards/suits";

/** Enough of a game to name its players. */
export interface Seats {
  seat: string;
  opponent: string;
  players: Players;
}

const baseNames: Record<string, string> = {
  chess: "Chess",
  advanced: "Advanced Chess",
  deck: "Deck Chess",
  "advanced-deck": "Advanced Deck Chess",
};

export function gameName(rules: Pick<RuleSet, "name" | "base">): string {
  return rules.name || (baseNames[rules.base] ?? rules.base);
}

export const hasRanks = (rules: Pick<RuleSet, "base">) => rules.base.startsWith("advanced");

/** Whether this colour is "you": at one device, neither is. */
export function isYou(game: Seats, colour: string | undefined): boolean {
  return game.seat === colour && game.opponent !== "here";
}

export function playerName(game: Seats, colour: Colour): string {
  const player = game.players[colour];
  return player.level ? "Computer" : player.name || capital(colour);
}

/** "Your", "Ada's". */
export function whose(game: Seats, colour: Colour): string {
  return isYou(game, colour) ? "Your" : `${playerName(game, colour)}'s`;
}

/** As a label: someone with no nickname is "You" to themselves. */
export function shortName(game: Seats, colour: Colour): string {
  return isYou(game, colour) && !game.players[colour].name ? "You" : playerName(game, colour);
}

/** A sentence's subject with its verb: "You win", "Ada wins". */
export function does(game: Seats, colour: Colour, verb: string): string {
  return isYou(game, colour) ? `You ${verb}` : `${playerName(game, colour)} ${verb}s`;
}

export function cardName({ rules }: { rules?: RuleSet | undefined }, card = ""): string {
  return isSuitCard(card) ? `the ${suitCard(card).name}` : titleOf(card, rules?.deck?.cards[card]);
}

/** "5+3" or "3d" in words. */
export function clockText(clock: string, step = "move"): string {
  if (!clock) return "No clock";
  if (clock.endsWith("d")) return `${count(Number.parseFloat(clock), "day")} a ${step}`;
  const [minutes = 0, seconds = 0] = clock.split("+").map(Number);
  return `${count(minutes, "minute")} each${seconds ? `, plus ${count(seconds, "second")} a ${step}` : ""}`;
}

/** A rule set's clock in words, with Black's own under time odds. */
export function rulesClockText({ clock, clock_black, deck }: RuleSet): string {
  const step = deck ? "turn" : "move";
  if (!clock || !clock_black || clock_black === clock) return clockText(clock, step);
  const [white = "", black = ""] = [clock, clock_black].map((own) => clockText(own, step).replace(" each", ""));
  return t("variant.time-odds", { white, black });
}

/** Time left in its two greatest units: "2 minutes 5 seconds". */
export function spokenTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const parts = {
    day: seconds / 86400,
    hour: (seconds / 3600) % 24,
    minute: (seconds / 60) % 60,
    second: seconds % 60,
  };
  const words = Object.entries(parts).flatMap(([unit, n]) => (n >= 1 ? [count(Math.floor(n), unit)] : []));
  return words.slice(0, 2).join(" ") || "no time";
}

/** Time left as a clock shows it: days and hours, minutes and seconds, or tenths at the end. */
export function formatTime(ms: number): string {
  const left = Math.max(0, ms);
  const two = (n: number) => String(n).padStart(2, "0");
  const seconds = Math.floor(left / 1000);
  const [days, hours] = [Math.floor(seconds / 86400), Math.floor(seconds / 3600) % 24];
  const minutes = Math.floor(seconds / 60) % 60;
  if (days) return `${days}d ${hours}h`;
  if (hours) return `${hours}:${two(minutes)}:${two(seconds % 60)}`;
  return `${minutes}:${two(seconds % 60)}${left < 10_000 ? `.${Math.floor(left / 100) % 10}` : ""}`;
}
