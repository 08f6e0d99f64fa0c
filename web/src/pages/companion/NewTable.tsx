import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { RuleBook } from "../../api/rules";
import { rulesClockText } from "../../kit/words/names";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/fields";
import { Problem } from "../../ui/states";
import { capital } from "../../ui/text";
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
      Invite the other player
    </Button>
  );
  return (
    <Dialog title={book.title} onClose={onClose} footer={footer}>
      <Segmented
        label="Your pieces"
        value={colour}
        options={colours.map((value) => ({ value, label: capital(value) }))}
        onChange={setColour}
      />
      <Segmented
        label="Clock"
        help={
          clock && clock === own && odds
            ? `${rulesClockText(book.rules)}.`
            : "It runs on both phones, and changes sides with the turn."
        }
        value={clock}
        options={[...new Set(["", own, "5+5", "10+10", "20+15"])].map((value) => ({
          value,
          label: value ? (value === own && odds ? `${own} / ${odds}` : value) : "None",
        }))}
        onChange={setClock}
      />
      <Problem error={error} />
    </Dialog>
  );
}
