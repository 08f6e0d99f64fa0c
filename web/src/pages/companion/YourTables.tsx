import { Smartphone, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { ago } from "../../i18n/formats";
import { storedTitle } from "../../kit/words/names";
import { IconButton, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { toastError } from "../../ui/toast";
import { forgetTable, type TableListing, tableAddress } from "./api";
import { TitleRow } from "./TitleRow";
import css from "./YourTables.module.css";

const standings = {
  waiting: t("companion.invitation-open"),
  setup: t("companion.ready-to-deal"),
  playing: t("companion.in-play"),
  over: t("companion.finished"),
};

/** Milliseconds after which a table is no longer offered at the top of the page. */
const recent = 6 * 3_600_000;

/** The quick way back to a hand, after its tab was closed. */
export function BackToTable({ tables: [latest] }: { tables: TableListing[] }) {
  if (!latest || latest.status === "over" || Date.now() - Date.parse(latest.updated) > recent) return null;
  return (
    <LinkButton variant="primary" icon={Smartphone} href={tableAddress(latest.id)}>
      {t("companion.back-your-table")}
    </LinkButton>
  );
}

export function YourTables({ tables, onChange }: { tables: TableListing[]; onChange: () => void }) {
  const [leaving, setLeaving] = useState<string>();
  if (tables.length === 0) return null;
  return (
    <section>
      <h2>{t("companion.your-tables")}</h2>
      <ul class={css.list}>
        {tables.map(({ id, title, status, updated }) => (
          <li key={id}>
            <TitleRow
              button={
                <IconButton
                  icon={X}
                  label={t("companion.leave-table-title", { title: storedTitle(title) })}
                  onClick={() => setLeaving(id)}
                />
              }
            >
              <a class="plain-link stretched" href={tableAddress(id)}>
                <b>{storedTitle(title)}</b>
              </a>
              <span class="hint">
                {standings[status]} · {ago(updated)}
              </span>
            </TitleRow>
          </li>
        ))}
      </ul>
      {leaving && (
        <Confirm
          title={t("companion.leave-this-table")}
          confirm={t("companion.leave")}
          onConfirm={() => forgetTable(leaving).then(onChange, toastError)}
          onClose={() => setLeaving(undefined)}
        >
          {t("companion.browser-gives-up")}
        </Confirm>
      )}
    </section>
  );
}
