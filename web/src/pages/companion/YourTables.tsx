import { Smartphone, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { errorText } from "../../api/http";
import { ago } from "../../i18n/formats";
import { IconButton, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { toast } from "../../ui/toast";
import { forgetTable, type TableListing, tableAddress } from "./api";

const standings = { waiting: "Invitation open", setup: "Ready to deal", playing: "In play", over: "Finished" };

const sitting = 6 * 3_600_000;

/** The quick way back to a hand, after its tab was closed. */
export function BackToTable({ tables: [latest] }: { tables: TableListing[] }) {
  if (!latest || latest.status === "over" || Date.now() - Date.parse(latest.updated) > sitting) return null;
  return (
    <LinkButton variant="primary" icon={Smartphone} href={tableAddress(latest.id)}>
      Back to your table
    </LinkButton>
  );
}

export function YourTables({ tables, onChange }: { tables: TableListing[]; onChange: () => void }) {
  const [leaving, setLeaving] = useState<string>();
  if (tables.length === 0) return null;
  return (
    <section class="real-tables">
      <h2>Your tables</h2>
      <ul class="plain-list">
        {tables.map(({ id, title, status, updated }) => (
          <li key={id}>
            <a href={tableAddress(id)}>
              <b>{title}</b>
              <span class="small muted">
                {standings[status]} · {ago(updated)}
              </span>
            </a>
            <IconButton icon={X} label={`Leave this table of ${title}`} onClick={() => setLeaving(id)} />
          </li>
        ))}
      </ul>
      {leaving && (
        <Confirm
          title="Leave this table?"
          confirm="Leave"
          onConfirm={() => forgetTable(leaving).then(onChange, (error) => toast(errorText(error)))}
          onClose={() => setLeaving(undefined)}
        >
          This browser gives up its seat there, and won't find the hand again.
        </Confirm>
      )}
    </section>
  );
}
