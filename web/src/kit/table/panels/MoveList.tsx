import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../../../api/types";
import { t } from "../../../i18n";
import type { Colour } from "../../board/position";
import { resultText, scoreLine } from "../../words/ending";
import { shortName } from "../../words/names";
import { isPlayer, notesAfter, turnOwner } from "../state/history";
import type { Table } from "../state/table";
import { notesTold } from "../words/events";
import { bySide, cardAction, MoveBox, MoveButton, MoveRow, MoveText, Notes } from "./MoveRows";
import css from "./MoveList.module.css";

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

/** A change to the board, which can be looked back at. Tab stops at the current one alone: the arrows step. */
function Move({ table, entry: [index, event] }: { table: Table; entry: Entry }) {
  const current = index + 1 === (table.cursor.value ?? table.stops.value.at(-1));
  return (
    <MoveButton aria-current={current} tabIndex={current ? 0 : -1} onClick={() => table.lookAt(index + 1)}>
      <MoveText event={event} />
    </MoveButton>
  );
}

function Rows({ table }: { table: Table }) {
  const { cards } = table.view;
  const move = (entry: Entry) => <Move key={entry[0]} table={table} entry={entry} />;
  return runs(table.log.value, (event) => `${event.turn}${cards ? turnOwner(event) : ""}`).map((entries) => {
    const [[index, first]] = entries as [Entry];
    return (
      <MoveRow key={index} first={first} player={cards && shortName(table.view, first.by as Colour)}>
        {cards
          ? entries.map((entry) => (
              <p key={entry[0]}>
                {cardAction(entry[1], move(entry))}{" "}
                <Notes text={notesTold(table.view, notesAfter(table.log.value, entry[0]))} />
              </p>
            ))
          : bySide(entries.map((entry) => [entry[1], move(entry)]))}
      </MoveRow>
    );
  });
}

/** Brings the current move to the middle, or in the present, the end into sight. The focus follows it. */
function scrollToCurrent(list: HTMLElement, present: boolean): void {
  const current = list.querySelector<HTMLElement>('[aria-current="true"]');
  if (list.querySelector("button:focus-visible")) current?.focus({ preventScroll: true });
  if (present) list.scrollTo(list.scrollWidth, list.scrollHeight);
  else
    list.scrollTo((current?.offsetLeft ?? 0) - list.clientWidth / 2, (current?.offsetTop ?? 0) - list.clientHeight / 2);
}

/** The game so far: moves in pairs, or with cards, what each turn played and bought. */
export function MoveList({ table, ...look }: { table: Table; framed?: boolean; class?: string }) {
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
    // It scrolls, so a keyboard must be able to reach it.
    <MoveBox ref={box} empty={empty} {...look} aria-label={t("table.moves-so-far")} tabIndex={0}>
      {empty ? (
        <p>{table.blind ? t("variant.fog-moves") : t("table.no-moves-yet")}</p>
      ) : (
        <ol>
          <Rows table={table} />
        </ol>
      )}
      {table.over && view.result !== "*" && (
        <p class={css.result}>
          <b>{scoreLine(view.result)}</b> {resultText(view)}
        </p>
      )}
    </MoveBox>
  );
}
