/** What a game does beyond drawing itself: news, the tab's title, and following a rematch. */

import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { gameAddress, rememberSeat } from "../../api/games";
import { opposite } from "../../kit/board/position";
import { useTitle } from "../../kit/shell/Page";
import { playSound } from "../../kit/shell/sounds";
import { useKeys } from "../../kit/table/keys";
import { isPlayer } from "../../kit/table/state/history";
import { playPremove } from "../../kit/table/state/moving";
import { openOffer } from "../../kit/table/state/requests";
import type { Table } from "../../kit/table/state/table";
import { useTableSounds } from "../../kit/table/useTableSounds";
import { resultText } from "../../kit/words/ending";
import { gameName, isYou, playerName } from "../../kit/words/names";
import { useAwake } from "../../ui/awake";
import { capital } from "../../ui/text";
import { toast } from "../../ui/toast";
import { useChange } from "../../ui/useChange";

/** Tells of what the opponent does at the table. */
function useNews(table: Table): void {
  const { view, seat } = table;
  const other = seat ? playerName(view, opposite(seat)) : "";
  const { declined } = view.offers;

  useEffect(() => {
    if (view.status === "waiting" && table.invite) table.panel.value = "invite";
  }, [table]);
  useChange(view.status, (before) => {
    if (before !== "waiting") return;
    if (table.panel.value === "invite") table.closePanel();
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
    if (!message || message.by === seat || !isPlayer(message.by) || document.querySelector("[data-chat]")) return;
    toast(`${other}: ${message.text}`);
  });
}

export function useTableEffects(table: Table): void {
  const { view, over } = table;
  const { route } = useLocation();

  const state = over ? resultText(view) : isYou(view, table.active) && view.status === "playing" ? "Your turn" : "";
  useTitle([state, gameName(view.rules)].filter(Boolean).join(" · "));
  useKeys(table);
  useAwake(view.status !== "over");
  useTableSounds(table);
  useNews(table);
  useSignalEffect(() => playPremove(table));

  useChange(over, () => over && playSound("end"));
  useChange(view.rematch, () => {
    const { token } = table.connection;
    if (!view.rematch || !token) return;
    rememberSeat(view.rematch, token);
    route(gameAddress(view.rematch));
  });
}
