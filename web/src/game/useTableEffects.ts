/** What a game does beyond drawing itself: sounds, keys, the tab's title, and following a rematch. */

import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { gameAddress, rememberSeat } from "../api/games";
import { opposite } from "../board/position";
import { useTitle } from "../shell/Page";
import { capital } from "../ui/text";
import { toast } from "../ui/toast";
import { playSound, soundOf } from "./sounds";
import { isPlayer } from "./state/history";
import { playPremove } from "./state/moving";
import { openOffer } from "./state/requests";
import type { Table } from "./state/table";
import { resultText } from "./words/ending";
import { gameName, isYou, playerName } from "./words/names";

/** Runs when a value changes, and not for the one that the page opened with. */
function useChange<Value>(value: Value, run: (before: Value) => void): void {
  const known = useRef(value);
  useEffect(() => {
    const before = known.current;
    known.current = value;
    if (before !== value) run(before);
  }, [value]);
}

/** The keys of a table, and any that its page adds or replaces. */
export function useKeys(table: Table, own: Record<string, () => void> = {}): void {
  useEffect(() => {
    const commands: Record<string, () => void> = {
      ArrowLeft: () => table.step(-1),
      ArrowRight: () => table.step(1),
      Home: () => table.step(Number.NEGATIVE_INFINITY),
      End: () => table.step(Number.POSITIVE_INFINITY),
      f: () => (table.flipped.value = !table.flipped.value),
      Escape: () => {
        table.deselect();
        table.premove.value = undefined;
      },
      ...own,
    };
    const onKey = (event: KeyboardEvent) => {
      const elsewhere = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (elsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      commands[event.key]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [table]);
}

function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the tab is hidden, and may refuse; neither matters to the game.
    const acquire = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    acquire();
    document.addEventListener("visibilitychange", acquire);
    return () => {
      document.removeEventListener("visibilitychange", acquire);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

/** Tells of what the opponent does at the table. */
function useNews(table: Table): void {
  const { view, seat } = table;
  const other = seat ? playerName(view, opposite(seat)) : "";
  const { declined } = view.offers;

  useEffect(() => {
    if (view.status === "waiting" && table.invite) table.sheet.value = "invite";
  }, [table]);
  useChange(view.status, (before) => {
    if (before !== "waiting") return;
    if (table.sheet.value === "invite") table.sheet.value = undefined;
    if (view.status !== "playing" || !seat) return;
    toast(`${view.players[opposite(seat)].name || "Your friend"} has joined. You play ${capital(seat)}.`);
    playSound("notice");
  });
  useChange(openOffer(table, "theirs"), () => openOffer(table, "theirs") && playSound("notice"));
  useChange(declined && declined.by + declined.offer, () => {
    if (declined && seat && declined.by !== seat) toast(`${other} declined the ${declined.offer}.`);
  });
  useChange(view.chat.length, () => {
    const message = view.chat.at(-1);
    if (!message || message.by === seat || !isPlayer(message.by) || document.querySelector(".chat")) return;
    toast(`${other}: ${message.text}`);
  });
}

export function useTableEffects(table: Table): void {
  const { view, over } = table;
  const { route } = useLocation();

  const state = over ? resultText(view) : isYou(view, table.active) && view.status === "playing" ? "Your turn" : "";
  useTitle([state, gameName(view.rules)].filter(Boolean).join(" · "));
  useKeys(table);
  useWakeLock(view.status !== "over");
  useNews(table);
  useSignalEffect(() => playPremove(table));

  useEffect(
    () =>
      table.listen((event) => {
        const sound = soundOf(event);
        if (sound) playSound(sound);
      }),
    [table],
  );
  useChange(over, () => over && playSound("end"));
  useChange(view.rematch, () => {
    const { token } = table.connection;
    if (!view.rematch || !token) return;
    rememberSeat(view.rematch, token);
    route(gameAddress(view.rematch));
  });
}
