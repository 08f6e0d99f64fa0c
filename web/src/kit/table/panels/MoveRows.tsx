/** The parts of a list of moves, for a game and for a study. */

import { CloudFog } from "lucide-preact";
import type { ComponentChildren, ComponentProps, RenderableProps } from "preact";
import { isSetup, setupFiles } from "../../../api/rankSetup";
import type { GameEvent } from "../../../api/types";
import { rich, t } from "../../../i18n";
import { classes } from "../../../ui/text";
import { Piece } from "../../board/Piece";
import { setupTitles, usePieces } from "../../board/pieceSet";
import { colourName } from "../../board/pieces";
import { type Colour, duckSign } from "../../board/position";
import { useGuides } from "../../cards/guides";
import { isSuitCard, suitCard } from "../../cards/suits";
import { San } from "../../shell/notation";
import { cardName } from "../../words/names";
import { optionText, pickEffect } from "../../words/notes";
import { turnOwner } from "../state/history";
import css from "./MoveRows.module.css";

const suitSigns = { s: "♠", h: "♥", d: "♦", c: "♣" };

function CardChip({ name = "" }: { name?: string | undefined }) {
  const guides = useGuides();
  const suit = isSuitCard(name) ? suitCard(name) : undefined;
  return <b class={css.card}>{suit ? `${suit.index}${suitSigns[suit.suit]}\ufe0e` : cardName(guides, name)}</b>;
}

/** A card that is played in none of its forms: by its name, if it has effects. */
function PlayedAlone({ name = "" }: { name?: string | undefined }) {
  const byName = useGuides().rules?.deck?.cards[name]?.effects?.length;
  const card = <CardChip name={name} />;
  return byName ? card : rich("log.row-alone", { card });
}

/** An answer to a card's choice that leaves the board as it is. */
function Answer({ event }: { event: GameEvent }) {
  const guides = useGuides();
  const { kind, answers, picked, to, number } = event;
  const marks = kind === "at" && ["freeze", "shield"].includes(answers?.effect ?? "");
  const effect = picked || marks ? pickEffect(event) : kind;
  return (
    <>
      {event.out_of_turn && (
        <span class={css.side} data-colour={event.by} role="img" aria-label={colourName(event.by)} />
      )}{" "}
      {t("card.answer", { effect })} {picked ? <CardChip name={picked} /> : (to ?? optionText(guides, answers, number))}
    </>
  );
}

/** What cards did by themselves after an action, in small print. */
export function Notes({ text }: { text: string }) {
  return text ? <small class={css.notes}>{text}</small> : null;
}

/** A change to the board as people read it, with the ranks that it earns. */
export function MoveText({ event }: { event: GameEvent }) {
  const pieces = usePieces();
  if (isSetup(event)) {
    const files = setupFiles(event);
    return t("game.setup-listed", { ...setupTitles(pieces), count: files.length, files });
  }
  if (event.hidden)
    return (
      <span class={css.hidden} role="img" aria-label={[t("variant.hidden-move"), ...(event.lost ?? [])].join(" ×")}>
        <CloudFog />
        {event.lost?.map((square) => `×${square}`).join(" ")}
      </span>
    );
  if (event.kind === "duck")
    return (
      <>
        <Piece piece={duckSign} label={t("variant.square-duck")} />
        {event.to}
      </>
    );
  const [san, choice] = event.san?.split(/:(decline|carry)/) ?? [];
  return (
    <>
      <San san={san} />
      {choice && ` ${t("log.row-choice", { choice })}`}
      {event.earned?.map(({ seat, square, rank }) => (
        <Piece
          key={square + rank}
          piece={pieces.letterOf(rank, seat as Colour)}
          label={t("log.row-new-rank", pieces.noun(pieces.letterOf(rank)))}
        />
      ))}
    </>
  );
}

/** An action of a game with cards, written around its change to the board. */
export function cardAction(event: GameEvent, move: ComponentChildren): ComponentChildren {
  const { kind, card, gained, trashed, to } = event;
  const [played, got] = [<CardChip key="card" name={card} />, <CardChip key="got" name={gained} />];
  if (isSetup({ kind }) || kind === "duck" || event.hidden) return move;
  if (event.answers) return event.san ? move : <Answer event={event} />;
  switch (kind) {
    case "escape":
      return rich("log.row-escape", { move });
    case "buy":
      return rich("log.row-buy", { card: got });
    case "end":
      return t("log.row-end");
    case "play":
      return <PlayedAlone name={card} />;
    case "shield":
      return rich("log.row-shield", { card: played, to });
    case "gain":
      return rich("log.row-gain", { card: played, gained: got });
    case "trash":
      return rich("log.row-trash", {
        card: played,
        trashed: <CardChip name={trashed} />,
        gains: !!gained,
        gained: got,
      });
    default:
      return [played, " ", move];
  }
}

type MoveButtonProps = Omit<ComponentProps<"button">, "class"> & { compact?: boolean; class?: string };

export function MoveButton({ compact, class: extra, ...rest }: MoveButtonProps) {
  return <button type="button" class={classes(css.move, compact && css.compact, extra)} {...rest} />;
}

/** The moves of a row without cards, gathered in a cell for each side. */
export function bySide(moves: [event: GameEvent, move: ComponentChildren][]): ComponentChildren {
  return [...Map.groupBy(moves, ([{ by }]) => by)].map(([by, own]) => (
    <span key={by} class={css.half}>
      {own.map(([, move]) => move)}
    </span>
  ));
}

/** A row of the list, which starts with an event: a turn of each side, or with cards one player's turn. */
export function MoveRow({
  first,
  player,
  children,
}: RenderableProps<{ first: GameEvent; player: string | undefined }>) {
  const [by, { turn }] = [turnOwner(first), first];
  return player === undefined ? (
    <li class={css.moveRow}>
      <span class={css.moveNumber}>{turn || ""}</span>
      {by === "black" && <span class={css.move}>…</span>}
      {children}
    </li>
  ) : (
    <li class={css.turn}>
      <p class={css.who}>
        <span class={css.side} data-colour={by} />
        <bdi>{player}</bdi>
        <span>{turn > 0 ? t("table.turn", { turn }) : t("table.setup")}</span>
      </p>
      {children}
    </li>
  );
}

type MoveBoxProps = Omit<ComponentProps<"section">, "class"> & { empty: boolean; framed?: boolean; class?: string };

/** The box in which the rows scroll. */
export function MoveBox({ empty, framed, class: extra, ...rest }: MoveBoxProps) {
  return <section class={classes(css.root, empty && css.empty, framed && css.framed, extra)} {...rest} />;
}
