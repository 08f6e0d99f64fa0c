import { SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/text";
import type { Colour } from "../../board/position";
import { playerName } from "../../words/names";
import type { Table } from "../state/table";
import css from "./Chat.module.css";

export function Chat({ table, formClass }: { table: Table; formClass?: string }) {
  const { view, messages } = table;
  const list = useRef<HTMLDivElement>(null);
  const { draft, unsent } = messages;

  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [view.chat.length, unsent.length]);
  // What comes to a tab in the background has not been read.
  useLayoutEffect(() => {
    const read = () => document.hidden || messages.markRead();
    read();
    document.addEventListener("visibilitychange", read);
    return () => document.removeEventListener("visibilitychange", read);
  }, [view.chat.length]);

  function send(event: Event) {
    event.preventDefault();
    void messages.send();
  }

  return (
    <div class={css.root} data-chat>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
      <div ref={list} class={css.messages} role="log" aria-label={t("table.messages")} tabIndex={0}>
        {view.chat.length + unsent.length === 0 && <p class={css.empty}>{t("table.say-hello-only")}</p>}
        {view.chat.map(({ n, by, text }) => (
          <p key={n} class={classes(css.message, by === view.seat && css.own)} dir="auto">
            <span class="sr-only">{playerName(view, by as Colour)}: </span>
            {text}
          </p>
        ))}
        {unsent.map((text, place) => (
          <p key={`unsent ${place}`} class={classes(css.message, css.own, css.unsent)} dir="auto">
            {text} <small>{t("game.sending")}</small>
          </p>
        ))}
      </div>
      <form class={formClass} onSubmit={send}>
        <input
          aria-label={t("table.message")}
          placeholder={t("table.message")}
          maxLength={280}
          autocomplete="off"
          enterKeyHint="send"
          disabled={!view.can.chat}
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
        <IconButton type="submit" icon={SendHorizontal} label={t("table.send")} disabled={!view.can.chat} />
      </form>
    </div>
  );
}
