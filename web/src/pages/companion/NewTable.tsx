import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { RuleBook } from "../../api/rules";
import { t } from "../../i18n";
import { sentence } from "../../i18n/formats";
import { colourName } from "../../kit/board/pieces";
import { rulesClockText } from "../../kit/words/names";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/fields";
import { Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import { openTable, tableAddress } from "./api";

const colours = ["white", "random", "black"] as const;

export function NewTable({ book, onClose }: { book: RuleBook; onClose: () => void }) {
  const { route } = useLocation();
  const own = book.rules.clock.endsWith("d") ? "" : book.rules.clock;
  const odds = book.rules.clock_black;
  const [colour, setColour] = useState<(typeof colours)[number]>("random");
  const [clock, setClock] = useState(own);
  const { busy, error, attempt } = useAttempt();
  const open = async () => route(tableAddress((await openTable({ rules: book.code, colour, clock })).id));

  const footer = (
    <Button variant="primary" aria-busy={busy} onClick={() => attempt(open)}>
      {t("companion.invite-other-player")}
    </Button>
  );
  return (
    <Dialog title={book.title} onClose={onClose} footer={footer}>
      <Segmented
        label={t("companion.your-pieces")}
        value={colour}
        options={colours.map((value) => ({
          value,
          label: value === "random" ? t("companion.random") : colourName(value),
        }))}
        onChange={setColour}
      />
      <Segmented
        label={t("companion.clock")}
        help={clock && clock === own && odds ? sentence(rulesClockText(book.rules)) : t("companion.runs-on-both")}
        value={clock}
        options={[...new Set(["", own, "5+5", "10+10", "20+15"])].map((value) => ({
          value,
          label: value ? (value === own && odds ? `${own} / ${odds}` : value) : t("companion.no-clock"),
        }))}
        onChange={setClock}
      />
      <Problem error={error} />
    </Dialog>
  );
}
