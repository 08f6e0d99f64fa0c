import { SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/text";
import type { Colour } from "../../board/position";
import { playerName } from "../../words/names";
import type { Table } from "../state/table";
import css from "./Chat.module.css";

export function Chat({ table, formClass }: { table: Table; formClass?: string }) {
  const { view } = table;
  const list = useRef<HTMLDivElement>(null);
  const [text, setText] = useState("");

  useLayoutEffect(() => {
    table.chatRead.value = view.chat.length;
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [view.chat.length]);

  async function send(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await table.connection.ask("chat", { text }))) setText((typed) => typed || text);
  }

  return (
    <div class={css.root} data-chat>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
      <div ref={list} class={css.messages} role="log" aria-label="Messages" tabIndex={0}>
        {view.chat.length === 0 && <p class={css.empty}>Say hello. Only the two players see this.</p>}
        {view.chat.map(({ n, by, text }) => (
          <p key={n} class={classes(css.message, by === view.seat && css.own)} dir="auto">
            <span class="sr-only">{playerName(view, by as Colour)}: </span>
            {text}
          </p>
        ))}
      </div>
      <form class={formClass} onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Message"
          maxLength={280}
          autocomplete="off"
          enterKeyHint="send"
          disabled={!view.can.chat}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <IconButton type="submit" icon={SendHorizontal} label="Send" disabled={!view.can.chat} />
      </form>
    </div>
  );
}
