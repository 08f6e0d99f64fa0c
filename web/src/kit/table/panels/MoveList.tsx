import "./move-list.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../../../api/types";
import { capital, classes } from "../../../ui/text";
import { Piece } from "../../board/Piece";
import { inColour, type Rank, ranks } from "../../board/pieces";
import type { Colour } from "../../board/position";
import { isSuitCard, suitCard } from "../../cards/suits";
import { resultText } from "../../words/ending";
import { shortName } from "../../words/names";
import { veteranFiles } from "../state/choices";
import { isPlayer } from "../state/history";
import type { Table } from "../state/table";

type Entry = [index: number, event: GameEvent];

/** Splits the players' events into runs that share a key. */
function runs(log: readonly GameEvent[], key: (event: GameEvent) => string): Entry[][] {
  const groups: Entry[][] = [];
  log.forEach((event, index) => {
    if (!isPlayer(event.by)) return;
    const last = groups.at(-1);
    if (last?.[0] && key(last[0][1]) === key(event)) last.push([index, event]);
    else groups.push([[index, event]]);
  });
  return groups;
}

const suitSigns = { s: "♠", h: "♥", d: "♦", c: "♣" };

function CardChip({ name = "" }: { name?: string | undefined }) {
  const suit = isSuitCard(name) ? suitCard(name) : undefined;
  return <b class="log-card">{suit ? `${suit.index}${suitSigns[suit.suit]}\ufe0e` : capital(name)}</b>;
}

/** A change to the board as people read it, with the ranks that it earns. */
export function MoveText({ event }: { event: GameEvent }) {
  if (event.kind === "veterans") return `Veterans ${veteranFiles(event) || "none"}`;
  return (
    <>
      {event.san?.replace(":decline", " (no rank)").replace(":carry", " (carry)")}
      {event.earned?.map(({ seat, square, rank }) => (
        <Piece key={square} piece={inColour(ranks[rank as Rank].letter, seat as Colour)} label={`new ${rank}`} />
      ))}
    </>
  );
}

/** A change to the board, which can be looked back at. Tab stops at the current one alone: the arrows step. */
function Move({ table, entry: [index, event] }: { table: Table; entry: Entry }) {
  const current = index + 1 === (table.cursor.value ?? table.stops.value.at(-1));
  return (
    <button
      type="button"
      class="move"
      aria-current={current}
      tabIndex={current ? 0 : -1}
      onClick={() => table.lookAt(index + 1)}
    >
      <MoveText event={event} />
    </button>
  );
}

/** An action of a game with cards, written around its change to the board. */
export function cardAction({ kind, card, gained, trashed, to }: GameEvent, move: ComponentChildren): ComponentChildren {
  const [played, got] = [<CardChip key="card" name={card} />, <CardChip key="got" name={gained} />];
  switch (kind) {
    case "veterans":
      return move;
    case "escape":
      return ["Escapes for free ", move];
    case "buy":
      return ["Buys ", got];
    case "end":
      return "Ends the turn";
    case "play":
      return [played, " alone"];
    case "shield":
      return [played, ` shields ${to}`];
    case "gain":
      return [played, " gains ", got];
    case "trash":
      return [played, " trashes ", <CardChip key="trashed" name={trashed} />, gained && [" for ", got]];
    default:
      return [played, " ", move];
  }
}

function Turns({ table }: { table: Table }) {
  return runs(table.log.value, (event) => `${event.turn}${event.by}`).map((entries) => {
    const [[first, { by, turn }]] = entries as [Entry];
    return (
      <li key={first} class="log-turn">
        <p class="log-who">
          <span class={`log-side log-${by}`} />
          <bdi>{shortName(table.view, by as Colour)}</bdi>
          <span>{turn > 0 ? `turn ${turn}` : "setup"}</span>
        </p>
        {entries.map((entry) => (
          <p key={entry[0]}>{cardAction(entry[1], <Move table={table} entry={entry} />)}</p>
        ))}
      </li>
    );
  });
}

function Moves({ table }: { table: Table }) {
  return runs(table.log.value, (event) => String(event.turn)).map((entries) => {
    const [[first, { by, turn }]] = entries as [Entry];
    return (
      <li key={first} class="move-row">
        <span class="move-number">{turn || ""}</span>
        {by === "black" && <span class="move">…</span>}
        {entries.map((entry) => (
          <Move key={entry[0]} table={table} entry={entry} />
        ))}
      </li>
    );
  });
}

/** Brings the current move to the middle, or in the present, the end into sight. The focus follows it. */
function scrollToCurrent(list: HTMLElement, present: boolean): void {
  const current = list.querySelector<HTMLElement>('[aria-current="true"]');
  if (list.querySelector(".move:focus-visible")) current?.focus({ preventScroll: true });
  if (present) list.scrollTo(list.scrollWidth, list.scrollHeight);
  else
    list.scrollTo((current?.offsetLeft ?? 0) - list.clientWidth / 2, (current?.offsetTop ?? 0) - list.clientHeight / 2);
}

/** The game so far: moves in pairs, or with cards, what each turn played and bought. */
export function MoveList({ table }: { table: Table }) {
  const { view } = table;
  const box = useRef<HTMLElement>(null);
  const cursor = table.cursor.value;
  const { length } = table.log.value;

  // An observer is called once the page is laid out anyway, and again whenever the phone is turned.
  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return;
    const observer = new ResizeObserver(() => scrollToCurrent(list, cursor === undefined));
    observer.observe(list);
    return () => observer.disconnect();
  }, [length, cursor, table.over]);

  const empty = !table.log.value.some((event) => isPlayer(event.by));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
    <section ref={box} class={classes("moves", empty && "moves-empty")} aria-label="Moves so far" tabIndex={0}>
      {empty ? (
        <p>No moves yet.</p>
      ) : (
        <ol class="plain-list">{view.cards ? <Turns table={table} /> : <Moves table={table} />}</ol>
      )}
      {table.over && view.result !== "*" && (
        <p class="moves-result">
          <b>{view.result.replaceAll("1/2", "½").replace("-", "–")}</b> {resultText(view)}
        </p>
      )}
    </section>
  );
}
