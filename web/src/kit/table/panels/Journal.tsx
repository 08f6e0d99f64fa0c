import "./journal.css";
import { Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import { classes, count } from "../../../ui/text";
import { AdvancedCredit } from "../../shell/Credit";
import { gameName, hasRanks } from "../../words/names";
import type { Table } from "../state/table";
import { Chat } from "./Chat";
import { MoveList } from "./MoveList";
import { TypedMove } from "./TypedMove";

export const hasChat = (table: Table) => table.view.opponent === "friend" && table.seat !== undefined;

export const unreadCount = (table: Table) =>
  table.view.chat.slice(table.chatRead.value).filter(({ by }) => by !== table.seat).length;

export function Unread({ table }: { table: Table }) {
  const unread = unreadCount(table);
  if (unread === 0) return null;
  return (
    <span class="unread">
      {unread}
      <span class="sr-only"> unread</span>
    </span>
  );
}

/** The moves so far and the chat, under the game's name. In a dialog the name is the dialog's. */
export function Journal({ table, inDialog }: { table: Table; inDialog?: boolean }) {
  const { view } = table;
  const wantsChat = inDialog && hasChat(table) && (!view.cards || view.chat.length > table.chatRead.peek());
  const [tab, setTab] = useState(wantsChat ? "Chat" : "Moves");
  return (
    <div class={classes("journal", inDialog && "journal-in-dialog")}>
      {!inDialog && (
        <div class="journal-head">
          <h2>{gameName(view.rules)}</h2>
          {view.spectators > 0 && (
            <span class="journal-watching" title={count(view.spectators, "spectator")}>
              <Eye size={16} aria-hidden="true" /> {view.spectators} watching
            </span>
          )}
          {hasRanks(view.rules) && <AdvancedCredit short />}
        </div>
      )}
      {hasChat(table) && (
        <div class="journal-tabs">
          {["Moves", "Chat"].map((name) => (
            <button key={name} type="button" aria-pressed={tab === name} onClick={() => setTab(name)}>
              {name} {name === "Chat" && <Unread table={table} />}
            </button>
          ))}
        </div>
      )}
      {tab === "Chat" ? <Chat table={table} /> : <MoveList table={table} />}
      {!inDialog && <TypedMove table={table} peek={tab === "Chat"} />}
    </div>
  );
}
