/** The two lines that always say whose turn it is and what can be done now. */

import { hasOwnPieces } from "../../../api/ownPieces";
import { inSetup } from "../../../api/rankSetup";
import { t } from "../../../i18n";
import { list, sentences } from "../../../i18n/formats";
import { capital } from "../../../ui/text";
import { setupRank, setupTitles } from "../../board/pieceSet";
import { opposite } from "../../board/position";
import { sanText } from "../../shell/notation";
import { outlook } from "../../shell/occasion";
import { goalText, reasonText, resultText } from "../../words/ending";
import { cardName, isYou, playerName, subjectOf, turnTitle } from "../../words/names";
import { deck } from "../deckParts";
import { isPlayer, latestTurn } from "../state/history";
import { forcedCapturers, placingDuck, settingUp, setupChoice } from "../state/moving";
import type { Table } from "../state/table";
import { moveOfTurn } from "../state/turn";
import { adviceText, eventText } from "./events";

interface PromptText {
  title: string;
  text: string;
  /** The text repeats the last action, which a screen reader has already heard. */
  echo?: boolean;
  tone?: "yours" | "alarm" | "over";
}

export function promptText(table: Table): PromptText {
  const outage = outageText(table);
  if (outage) return outage;
  const state = withNoShow(table, stateText(table));
  const { card, pile } = table.selection.value;
  const acting = table.options.length > 0;
  // On a player's own turn, what they have picked is explained along with what they can do with it.
  const read = acting && (card || pile) ? undefined : (table.hoveredCard.value ?? pile ?? card);
  return read && !table.covered
    ? {
        ...state,
        text: t("format.labelled", { label: capital(cardName(table.view, read)), text: deck.cardEffect(table, read) }),
        echo: false,
      }
    : state;
}

/** While the server can't be reached: what it has not got, and whether time is passing. */
export function outageText({ connection, view, seat }: Table): PromptText | undefined {
  const { offline, pending, asking } = connection;
  const unsent = pending.value ? t("game.unsent-move") : asking.value.length > 0 && t("game.unsent-request");
  if (!offline.value || (view.status === "over" && !unsent)) return undefined;
  const text = unsent ? t("game.unsent-text") : t("prompt.game-saved-goes");
  const running = view.clocks?.running;
  return {
    title: unsent || t("prompt.reconnecting"),
    text: isPlayer(running) ? t("game.clock-runs", { text, own: String(running === seat) }) : text,
    tone: "alarm",
  };
}

/** Says what the countdown beside the prompt is for. Words that tell how to take the turn are kept. */
function withNoShow({ view, active, seat, lookingBack }: Table, state: PromptText): PromptText {
  if (!view.no_show_in_ms || !active || lookingBack) return state;
  const warning = t("tournaments.first-turn", { you: String(active === seat), name: playerName(view, active) });
  const explains = active === seat && (view.cards || view.phase !== "move" || view.rules.chess.goal !== "checkmate");
  return { ...state, text: explains ? `${state.text} ${warning}` : warning, echo: false };
}

function stateText(table: Table): PromptText {
  const { view, active } = table;
  if (table.over || !active) {
    const note = view.read_only && t("prompt.only-last-position");
    const next = view.occasion?.tournament && table.seat ? outlook.value : "";
    return { title: resultText(view), text: sentences(reasonText(view), note, next), tone: "over" };
  }
  if (table.paused) return { title: t("tournaments.paused"), text: t("tournaments.paused-game") };
  if (table.lookingBack) {
    const title = isYou(view, active) ? t("prompt.your-turn-but") : t("prompt.looking-back");
    return { title, text: eventText(view, table.moment - 1) || t("prompt.start-game") };
  }
  const name = playerName(view, active);
  if (table.blind)
    return { title: turnTitle({ ...subjectOf(view, active), you: "false" }), text: t("variant.fog-private") };
  if (table.covered)
    return {
      title: choosingTitle(table, name) ?? turnTitle({ ...subjectOf(view, active), you: "false" }),
      ...lastAction(table, t("prompt.only-they-should")),
    };
  if (active !== table.seat || table.replaying) return waitingText(table, name);

  const title = numbered(table, turnTitle(subjectOf(view, active), view.cards || inSetup(view) ? "turn" : "move"));
  const hint = table.hint.value;
  const idle = Object.values(table.selection.value).every((value) => value === undefined);
  if (hint && idle) return { title: t("prompt.hint"), text: adviceText(hint, view), tone: "yours" };
  if (settingUp(table)) {
    const { title: rank = "", moves: power = "" } = setupRank(table.pieces) ?? {};
    return {
      title: t("game.setup-title", { ...subjectOf(view, active), ...setupTitles(table.pieces) }),
      text: t("game.setup-text", { most: setupChoice(table).most, rank, power }),
      tone: "yours",
    };
  }
  if (placingDuck(table)) {
    const you = String(isYou(view, active));
    return { title: t("variant.duck-title", { you, name }), text: t("variant.duck-how"), tone: "yours" };
  }
  const inCheck = view.check !== undefined && (!view.cards || view.phase === "answer");
  const swapper = table.position.value.get(table.options.find((option) => option.swap)?.from ?? "");

  const howTo = hasOwnPieces(view.rules) ? t("guide.tap-any") : t("prompt.drag-piece-or");
  const mayDrop = table.options.some((option) => option.drop);
  const answers = mayDrop
    ? t("variant.drop-check")
    : t("prompt.attacked", { swap: !!swapper, ...table.pieces.noun(swapper?.charAt(0) ?? "") });
  const { length: count } = forcedCapturers(table);
  if (count > 0 && !view.cards) {
    const must = inCheck ? t("prompt.title-check", { title }) : t("variant.forced-title", { title });
    return { title: must, text: t("variant.forced", { count }), tone: inCheck ? "alarm" : "yours" };
  }
  const turn: PromptText = inCheck
    ? { title: t("prompt.title-check", { title }), text: answers, tone: "alarm" }
    : { title, ...lastAction(table, howTo), tone: "yours" };
  if (!view.cards || table.connection.pending.value) return turn;
  const tone = view.cards.turn_of === active ? turn.tone : "alarm";
  return { ...turn, tone, echo: false, ...deck.deckText(table, view.cards) };
}

/** Who a card is waiting for, if one is. */
function choosingTitle({ view, replaying }: Table, name: string): string | undefined {
  const { choice, turn_of } = view.cards ?? {};
  if (!choice || replaying) return undefined;
  return t(turn_of === view.to_act ? "card.choosing" : "card.answers", { name, card: cardName(view, choice.card) });
}

/** "Your move 2 of 3", where a turn has several. */
function numbered(table: Table, title: string): string {
  const turn = moveOfTurn(table);
  return turn ? t("variant.move-of", { title, move: turn.move, moves: turn.moves }) : title;
}

/** The last action in words; after several moves in a row, all of them. The duck is plain to see. */
function latestText(table: Table): string {
  const { view } = table;
  const turn = latestTurn(table.log.value).filter(({ kind }) => kind !== "duck");
  const told =
    turn.findLast(({ lost }) => lost) ?? table.log.value.findLast(({ by, kind }) => isPlayer(by) && kind !== "duck");
  if (!told || !isPlayer(told.by)) return "";
  if (view.cards || told.hidden || turn.length < 2) return eventText(view, view.log.indexOf(told));
  const [you, name] = [String(isYou(view, told.by)), playerName(view, told.by)];
  return t("variant.turn-played", { you, name, moves: list(turn.map(({ san }) => sanText(san))) });
}

function lastAction(table: Table, otherwise = ""): Pick<PromptText, "text" | "echo"> {
  const { rules, turn, in_fog, opponent } = table.view;
  const index = table.log.value.findLastIndex((event) => isPlayer(event.by));
  const own = table.active === table.seat;
  // Whoever moves second has not yet seen the tip.
  const tip = index === 0 && own && hasOwnPieces(rules) ? t("guide.tap-any") : "";
  // What happened under the cover was not read out.
  const unheard = in_fog && opponent === "here";
  const aim = turn <= 1 && own && rules.chess.goal !== "checkmate" ? goalText(rules) : "";
  return { text: sentences(aim, sentences(latestText(table), tip) || otherwise), echo: index >= 0 && !aim && !unheard };
}

function waitingText(table: Table, name: string): PromptText {
  const { view } = table;
  if (view.status === "waiting") {
    return { title: t("prompt.waiting-second-player"), text: t("prompt.game-begins-when") };
  }
  const title = inSetup(view)
    ? t("game.setup-waiting", { name, ...setupTitles(table.pieces) })
    : view.phase === "duck" && !table.replaying
      ? t("variant.duck-waiting", { name })
      : (choosingTitle(table, name) ??
        numbered(
          table,
          turnTitle({ ...subjectOf(view, table.active ?? "white"), you: "false" }, view.cards ? "turn" : "move"),
        ));
  if (view.in_fog && !table.seat) return { title, text: t("variant.fog-spectator") };
  if (table.premove.value) return { title, text: t("prompt.your-next-move") };
  const away = table.seat && !view.players[opposite(table.seat)].online;
  if (!away) return { title, ...lastAction(table) };
  const timed = view.clocks?.running === table.active;
  return { title, text: t("prompt.away", { name, timed }) };
}
