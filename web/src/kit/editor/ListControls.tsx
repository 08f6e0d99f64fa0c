import { Grid2x2, Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { RuleKey } from "../../api/rules";
import { t } from "../../i18n";
import { list } from "../../i18n/formats";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Board } from "../board/Board";
import { parseBoard } from "../board/position";
import { Stepper } from "./Stepper";
import css from "./ListControls.module.css";

interface ListProps<Item> {
  rule: RuleKey;
  describedBy: string;
  value: readonly Item[];
  onChange: (value: Item[]) => void;
}

/** The server's limit. */
const longest = 20;

/** A number for each turn, of which the last repeats. */
export function Numbers({ rule, describedBy, value, onChange }: ListProps<number>) {
  return (
    <fieldset class={css.numbers} aria-label={rule.label} aria-describedby={describedBy}>
      {value.map((moves, index) => (
        <div key={index} class={css.turn}>
          <span>{t("editor.turn", { turn: index + 1, last: String(index === value.length - 1) })}</span>
          <Stepper
            label={t("editor.turn-moves", { turn: index + 1 })}
            value={moves}
            min={rule.min}
            max={rule.max}
            onChange={(n) => onChange(value.with(index, n))}
          />
        </div>
      ))}
      <div class="row">
        <Button
          icon={Plus}
          disabled={value.length >= longest}
          onClick={() => onChange([...value, value.at(-1) ?? rule.min])}
        >
          {t("editor.add-turn")}
        </Button>
        <Button icon={Minus} disabled={value.length < 2} onClick={() => onChange(value.slice(0, -1))}>
          {t("editor.remove-turn")}
        </Button>
      </div>
    </fieldset>
  );
}

const nothing = () => undefined;

/** Holes, chosen by tapping the start position. */
export function Squares({ rule, describedBy, board, value, onChange }: ListProps<string> & { board: string }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);

  function toggle(square: string) {
    if (value.includes(square)) onChange(value.filter((each) => each !== square));
    else if (!parseBoard(board).has(square) && value.length < rule.max) onChange([...value, square]);
  }

  return (
    <div class="row">
      <Button icon={Grid2x2} aria-haspopup="dialog" aria-describedby={describedBy} onClick={() => setOpen(true)}>
        {t("editor.choose-squares")}
      </Button>
      <span>{list(value.toSorted())}</span>
      {open && (
        <Dialog
          title={rule.label}
          onClose={close}
          footer={
            <Button variant="primary" onClick={close}>
              {t("editor.done")}
            </Button>
          }
        >
          <p class="muted">{t("editor.holes")}</p>
          <div class={css.board}>
            <Board
              board={board}
              holes={value}
              coordinates
              selected={undefined}
              canLift={() => false}
              isTarget={() => true}
              onTap={toggle}
              onLift={nothing}
              onDrop={nothing}
              onPoint={nothing}
            />
          </div>
        </Dialog>
      )}
    </div>
  );
}
