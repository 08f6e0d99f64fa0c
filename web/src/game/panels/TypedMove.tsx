import { useState } from "preact/hooks";
import { toast } from "../../ui/toast";
import { matchTyped } from "../state/choices";
import type { Table } from "../state/table";

/** A field for playing by name: "Nf3", "g1f3", "buy silver", "end". */
export function TypedMove({ table }: { table: Table }) {
  const [text, setText] = useState("");

  function submit(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    const found = matchTyped(table.options, text);
    if (table.options.length === 0) toast("You can't act just now.");
    else if (found.length === 0) toast(`“${text.trim()}” is not a legal action here.`);
    else if (new Set(found.map(({ from, to }) => `${from}${to}`)).size > 1) {
      toast(`That could be ${found.map((option) => option.san).join(" or ")}.`);
    } else {
      setText("");
      if (table.sheet.value === "journal") table.sheet.value = undefined;
      table.choose(found);
    }
  }

  return (
    <form class="journal-form" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder={table.view.cards ? "Type: e4, buy silver, end" : "Type a move: e4, Nf3"}
        maxLength={80}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}
