import type { Players, RuleSet } from "../../api/types";
import { locale, t } from "../../i18n";
import { colourName } from "../board/pieces";
import type { Colour } from "../board/position";
import { titleOf } from "../cards/effects";
import { isSuitCard, suitCard } from "../cards/suits";

/** How a player is spoken of. */
export type Subject = { you: string; name: string };

/** Enough of a game to name its players. */
export interface Seats {
  seat: string;
  opponent: string;
  players: Players;
}

/** The title of a game that comes with Houserook, by the letters and digits of the name that its rule set stores. */
export const presetTitle = (name: string) => t("game.preset", { name });

/** A title as the server has stored it for all to see. One that it made, and nobody typed, is put into the page's language. */
export function storedTitle(title: string): string {
  const [base = "", changed] = title.split(/( with house rules)$/);
  const game = presetTitle(base.toLowerCase().replace(/[ :'-]/g, ""));
  return game && changed ? t("game.with-house-rules", { game }) : game || title;
}

export const gameName = ({ name, base }: Pick<RuleSet, "name" | "base">) =>
  name ? storedTitle(name) : presetTitle(base === "chess" ? base : `${base.replace("-", "")}chess`);

export const hasRanks = (rules: Pick<RuleSet, "base">) => rules.base.startsWith("advanced");

/** Whether this colour is "you": at one device, neither is. */
export function isYou(game: Seats, colour: string | undefined): boolean {
  return game.seat === colour && game.opponent !== "here";
}

export function playerName(game: Seats, colour: Colour): string {
  const player = game.players[colour];
  return player.level ? t("game.computer") : player.name || colourName(colour);
}

/** A player as a message speaks of them: to their face, or by name. Whoever has none is known by their side. */
export const subjectOf = (game: Seats, colour: Colour) => ({
  you: String(isYou(game, colour)),
  name: playerName(game, colour),
  side: game.players[colour].name || game.players[colour].level ? "" : colour,
});

/** "Your move", or where a turn has several steps, "Ada's turn". */
export const turnTitle = (subject: Subject, step: "turn" | "move" = "turn") =>
  t("game.whose-turn", { ...subject, step });

export const deckTitle = (subject: Subject) => t("game.whose-deck", subject);

/** As a label: someone with no nickname is "You" to themselves. */
export function shortName(game: Seats, colour: Colour): string {
  return isYou(game, colour) && !game.players[colour].name ? t("game.you") : playerName(game, colour);
}

export function cardName({ rules }: { rules?: RuleSet | undefined }, card = ""): string {
  return isSuitCard(card)
    ? t("card.the-suit-card", { card: suitCard(card).name })
    : titleOf(card, rules?.deck?.cards[card]);
}

/** "5+3" or "3d" in words. */
export function clockText(clock: string, step = "move", each = true): string {
  if (!clock) return t("game.no-clock");
  if (clock.endsWith("d")) return t("time.days", { days: Number.parseFloat(clock), step });
  const [minutes = 0, seconds = 0] = clock.split("+").map(Number);
  return t("time.control", { minutes, each, seconds, step: seconds ? step : "" });
}

/** A rule set's clock in words, with Black's own under time odds. */
export function rulesClockText({ clock, clock_black, deck }: RuleSet): string {
  const step = deck ? "turn" : "move";
  if (!clock || !clock_black || clock_black === clock) return clockText(clock, step);
  const [white = "", black = ""] = [clock, clock_black].map((own) => clockText(own, step, false));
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
  const words = Object.entries(parts).flatMap(([unit, n]) =>
    n >= 1 ? [Math.floor(n).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" })] : [],
  );
  return words.slice(0, 2).join(" ") || t("time.none");
}

/** Time left as a clock shows it: days and hours, minutes and seconds, or tenths at the end. */
export function formatTime(ms: number): string {
  const left = Math.max(0, ms);
  const two = (n: number) => String(n).padStart(2, "0");
  const seconds = Math.floor(left / 1000);
  const [days, hours] = [Math.floor(seconds / 86400), Math.floor(seconds / 3600) % 24];
  const minutes = Math.floor(seconds / 60) % 60;
  if (days) return t("time.days-and-hours", { days, hours });
  if (hours) return `${hours}:${two(minutes)}:${two(seconds % 60)}`;
  return `${minutes}:${two(seconds % 60)}${left < 10_000 ? `.${Math.floor(left / 100) % 10}` : ""}`;
}
