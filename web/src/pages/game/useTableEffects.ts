/** What a game does beyond drawing itself: news, the tab's title, and following a rematch. */

import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { gameAddress, gameSeats } from "../../api/games";
import { t } from "../../i18n";
import { opposite } from "../../kit/board/position";
import { noteShown, notifyOfMove } from "../../kit/shell/notify";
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
  // A look at the other hand opens it.
  useEffect(
    () =>
      table.listen(({ notes }) => {
        const looker = notes?.find((note) => note.effect === "look" && note.seat === table.seat)?.seat;
        if (isPlayer(looker) && !table.covered) table.panel.value ??= opposite(looker);
      }),
    [table],
  );
  useChange(view.status, (before) => {
    if (before !== "waiting") return;
    if (table.panel.value === "invite") table.closePanel();
    if (view.status !== "playing" || !seat) return;
    toast(t("game.joined", { name: view.players[opposite(seat)].name || t("game.your-friend"), seat }));
    playSound("notice");
  });
  const offer = openOffer(table, "theirs");
  // A move, the end of the game or an answer also closes an offer, and needs no telling.
  const standing = `${view.seq} ${view.status} ${view.rematch}`;
  const offeredAt = useRef(standing);
  useChange(offer, (before) => {
    const answered = declined?.by === seat && declined?.offer === before;
    if (offer) playSound("notice");
    else if (before && !answered && offeredAt.current === standing)
      toast(t("game.withdrawn", { name: other, offer: before }));
    offeredAt.current = standing;
  });
  useChange(declined && declined.by + declined.offer, () => {
    if (declined && seat && declined.by !== seat) toast(t("game.declined", { name: other, offer: declined.offer }));
  });
  useChange(view.chat.length, () => {
    const message = view.chat.at(-1);
    if (!message || message.by === seat || !isPlayer(message.by) || document.querySelector("[data-chat]")) return;
    toast(t("format.labelled", { label: other, text: message.text }));
  });
}

export function useTableEffects(table: Table): void {
  const { view, over } = table;
  const { route } = useLocation();

  const yours = isYou(view, table.active) && view.status === "playing";
  const state = over ? resultText(view) : yours ? t("game.your-turn") : "";
  useTitle([state, gameName(view.rules)].filter(Boolean).join(" · "));
  useKeys(table);
  useAwake(view.status !== "over");
  useTableSounds(table);
  useNews(table);
  useSignalEffect(() => playPremove(table));

  useEffect(() => table.seat && noteShown(view.id), [view.seq, view.status]);
  useChange(
    yours && view.seq,
    () => yours && table.seat && notifyOfMove(view.id, view.players[opposite(table.seat)].name),
  );
  useChange(over, () => over && playSound("end"));
  useChange(view.rematch, () => {
    const { token } = table.connection;
    if (!view.rematch || !token) return;
    gameSeats.remember(view.rematch, token);
    route(gameAddress(view.rematch));
  });
}
