import { ArrowLeft, Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { classes } from "../../../ui/text";
import { AdvancedCredit } from "../../shell/Credit";
import { occasionAddress, wayBack } from "../../shell/occasion";
import { gameName, hasRanks, storedTitle } from "../../words/names";
import type { Table } from "../state/table";
import { Chat } from "./Chat";
import { MoveList } from "./MoveList";
import { TypedMove } from "./TypedMove";
import css from "./MovesAndChat.module.css";

/** The chat of a club's or a tournament's game closes when it ends. What was said can still be read. */
export function hasChat({ view, seat }: Table): boolean {
  const closed = view.occasion && (view.occasion.muted || (view.status === "over" && view.chat.length === 0));
  return view.opponent === "friend" && seat !== undefined && !closed;
}

export function Unread({ table, class: extra }: { table: Table; class?: string }) {
  const { unread } = table.messages;
  if (unread === 0) return null;
  return (
    <span class={classes(css.unread, extra)}>
      {unread}
      <span class="sr-only"> {t("table.unread")}</span>
    </span>
  );
}

/** The moves so far and the chat, under the game's name. In a dialog the name is the dialog's. */
export function MovesAndChat({ table, inDialog }: { table: Table; inDialog?: boolean }) {
  const { view } = table;
  const wantsChat =
    inDialog && hasChat(table) && (!view.cards || table.messages.unread > 0 || table.messages.draft.peek());
  const [picked, setTab] = useState(wantsChat ? "chat" : "moves");
  const tab = hasChat(table) ? picked : "moves";
  return (
    <div class={classes(css.root, inDialog && css.inDialog)}>
      {!inDialog && (
        <div class={css.head}>
          <h2>{gameName(view.rules)}</h2>
          {view.spectators > 0 && (
            <span class={css.watching} title={t("table.spectator-spectators", { spectators: view.spectators })}>
              <Eye size={16} aria-hidden="true" />
              {t("table.spectators-watching", { spectators: view.spectators })}
            </span>
          )}
          {hasRanks(view.rules) && <AdvancedCredit short />}
          {view.occasion && (
            <a class={css.occasion} href={occasionAddress(view.occasion)} title={wayBack(view.occasion)}>
              <ArrowLeft size={16} aria-hidden="true" />
              <bdi>{storedTitle(view.occasion.name)}</bdi>
            </a>
          )}
        </div>
      )}
      {hasChat(table) && (
        <div class={css.tabs}>
          {["moves", "chat"].map((name) => (
            <button key={name} type="button" aria-pressed={tab === name} onClick={() => setTab(name)}>
              {name === "chat" ? t("table.chat") : t("table.moves")} {name === "chat" && <Unread table={table} />}
            </button>
          ))}
        </div>
      )}
      {tab === "chat" ? <Chat table={table} formClass={css.form} /> : <MoveList table={table} />}
      {!inDialog && <TypedMove table={table} class={css.form} peek={tab === "chat"} />}
    </div>
  );
}
