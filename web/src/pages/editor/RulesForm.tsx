import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RuleKey } from "../../api/rules";
import { Control, describedBy } from "../../kit/editor/Control";
import { type Editing, RuleRow } from "../../kit/editor/RuleRow";
import { isOwnPosition } from "../../kit/editor/start";
import { isCardKey, same, valueAt, within, withValue } from "../../kit/rulebook/draft";
import { Chips } from "../../ui/Chips";
import { count } from "../../ui/text";
import css from "./RulesForm.module.css";

const tables = [
  { table: "deck", title: "Cards and turns" },
  { table: "advanced", title: "Ranks" },
  { table: "chess", title: "The board" },
] as const;

const clocks = ["", "3+2", "5+3", "10+5", "15+10", "3d"];

interface RulesFormProps extends Editing {
  onBase: (base: string) => void;
  onEditBoard: () => void;
}

/** A control for every key but the cards', built from the declarations, with the common ones first. */
export function RulesForm({ onBase, onEditBoard, ...editing }: RulesFormProps) {
  const { draft, keys } = editing;
  const { rules } = draft;
  const set = (path: string, value: unknown) => draft.edit((old) => withValue(old, path, value));

  // Three keys have better controls than their kind would give them.
  const control = (rule: RuleKey): ComponentChildren => {
    switch (rule.path) {
      case "base":
        return <Control rule={rule} value={rules.base} onChange={(base) => onBase(String(base))} />;
      case "clock":
        return (
          <Chips
            label="Usual clocks"
            describedBy={describedBy(rule)}
            options={clocks.map((value) => ({ value, label: value.replace("d", " days") || "None" }))}
            chosen={[rules.clock]}
            onPick={(clock) => set("clock", clock)}
          >
            <input
              class={css.clockText}
              aria-label="Another clock"
              aria-describedby={describedBy(rule)}
              placeholder="Other: 20+5"
              autocapitalize="none"
              value={rules.clock}
              onInput={(event) => set("clock", event.currentTarget.value)}
            />
          </Chips>
        );
      case "chess.start":
        return (
          <Chips
            label={rule.label}
            describedBy={describedBy(rule)}
            options={[
              { value: "standard", label: "Usual" },
              { value: "chess960", label: "Chess960" },
              ...(isOwnPosition(rules.chess.start) ? [{ value: rules.chess.start, label: "Your own" }] : []),
            ]}
            chosen={[rules.chess.start]}
            onPick={(start) => set(rule.path, start)}
          >
            <button type="button" class={css.chipsLink} onClick={onEditBoard}>
              Odds and positions
            </button>
          </Chips>
        );
      default:
        return undefined;
    }
  };
  const row = (rule: RuleKey) => (
    <RuleRow key={rule.path} {...editing} rule={rule}>
      {control(rule)}
    </RuleRow>
  );
  const top = keys.filter(({ path }) => !path.includes(".") && path !== "name");

  return (
    <>
      <section class={css.group} aria-label="The game">
        {top.filter((rule) => rule.common).map(row)}
      </section>
      {tables
        .filter(({ table }) => rules[table])
        .map(({ table, title }) => {
          const inTable = keys.filter((rule) => within(rule.path, table) && !isCardKey(rule));
          return <Group key={table} {...editing} title={title} rules={inTable} row={row} />;
        })}
      <section class={css.group} aria-label="Customs">
        {top.filter((rule) => !rule.common).map(row)}
      </section>
    </>
  );
}

interface GroupProps extends Editing {
  title: string;
  rules: RuleKey[];
  row: (rule: RuleKey) => ComponentChildren;
}

function Group({ draft, usual, title, rules, row }: GroupProps) {
  const rare = rules.filter((rule) => !rule.common);
  const changed = rare.filter(({ path }) => !same(valueAt(draft.rules, path), valueAt(usual, path))).length;
  const [open, setOpen] = useState(changed > 0);
  return (
    <section class={css.group}>
      <h2>{title}</h2>
      {rules.filter((rule) => rule.common).map(row)}
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <ChevronDown size={18} aria-hidden="true" />
          {count(rare.length, "more rule")}
          {changed > 0 && <span class="tag">{changed} changed</span>}
        </summary>
        {rare.map(row)}
      </details>
    </section>
  );
}
