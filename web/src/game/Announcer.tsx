import { useEffect, useState } from "preact/hooks";
import type { Table } from "./state/table";
import { eventText, ranksText } from "./words/events";

/** Tells a screen reader of each action, check and rank as it comes into sight. */
export function Announcer({ table }: { table: Table }) {
  const [lines, setLines] = useState<{ key: number; text: string }[]>([]);

  useEffect(() => {
    let key = 0;
    return table.listen((event, index) => {
      const line = { key: key++, text: `${eventText(table.view, index)} ${ranksText(event)}`.trim() };
      if (line.text) setLines((earlier) => [...earlier.slice(-4), line]);
    });
  }, [table]);

  return (
    <div class="sr-only" role="log" aria-label="Latest actions">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
