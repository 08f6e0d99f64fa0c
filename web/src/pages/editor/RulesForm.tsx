import { ChevronDown, Search } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Preset, RuleKey } from "../../api/rules";
import { isolate, t } from "../../i18n";
import { Control, describedBy } from "../../kit/editor/Control";
import { type Editing, RuleRow } from "../../kit/editor/RuleRow";
import { isOwnPosition } from "../../kit/editor/start";
import { same, valueAt, withValue } from "../../kit/rulebook/draft";
import { Chips } from "../../ui/Chips";
import { groupsOf, matches } from "./groups";
import css from "./RulesForm.module.css";

const clocks = ["", "3+2", "5+3", "10+5", "15+10", "3d"];

interface RulesFormProps extends Editing {
  presets: readonly Preset[];
  search: string;
  onSearch: (search: string) => void;
  onBase: (base: string) => void;
  onEditBoard: () => void;
}

/** A control for every key but the cards', built from the declarations: in groups, with the common ones first. */
export function RulesForm({ presets, search, onSearch, onBase, onEditBoard, ...editing }: RulesFormProps) {
  const { draft, keys } = editing;
  const { rules } = draft;
  const set = (path: string, value: unknown) =>
    path === "base" ? onBase(String(value)) : draft.edit((old) => withValue(old, path, value));

  // A few keys have better controls than their kind would give them.
  const control = (rule: RuleKey): ComponentChildren => {
    switch (rule.path) {
      case "base":
        return <Control rule={rule} value={rules.base} onChange={(base) => set("base", base)} />;
      case "clock":
      case "clock_black": {
        const [black, clock] = [rule.path !== "clock", String(valueAt(rules, rule.path) ?? "")];
        return (
          <Chips
            label={black ? rule.label : t("editor.usual-clocks")}
            describedBy={describedBy(rule)}
            options={clocks.map((value) => ({
              value,
              label: value.endsWith("d")
                ? t("editor.day-days", { days: Number.parseInt(value, 10) })
                : isolate(value) || (black ? t("editor.same-clock") : t("editor.no-clock")),
            }))}
            chosen={[clock]}
            onPick={(next) => set(rule.path, next)}
          >
            <input
              class={css.clockText}
              aria-label={black ? t("editor.other-black-clock") : t("editor.another-clock")}
              aria-describedby={describedBy(rule)}
              placeholder={t("editor.other-20-5")}
              autocapitalize="none"
              value={clock}
              onInput={(event) => set(rule.path, event.currentTarget.value)}
            />
          </Chips>
        );
      }
      case "chess.start":
        return (
          <Chips
            label={rule.label}
            describedBy={describedBy(rule)}
            options={[
              { value: "standard", label: t("editor.usual") },
              { value: "chess960", label: t("editor.chess960") },
              ...(isOwnPosition(rules.chess.start) ? [{ value: rules.chess.start, label: t("editor.your-own") }] : []),
            ]}
            chosen={[rules.chess.start]}
            onPick={(start) => set(rule.path, start)}
          >
            <button type="button" class={css.chipsLink} onClick={onEditBoard}>
              {t("editor.odds-and-positions")}
            </button>
          </Chips>
        );
      default:
        return undefined;
    }
  };
  const row = (rule: RuleKey) => (
    <RuleRow key={rule.path} {...editing} rule={rule} onRemedy={set}>
      {control(rule)}
    </RuleRow>
  );
  const searching = search.trim() !== "";
  const groups = groupsOf(keys, rules)
    .map((group) => ({ ...group, rules: group.rules.filter((rule) => matches(search, rule, group.title, presets)) }))
    .filter((group) => group.rules.length > 0);
  const found = groups.flatMap((group) => group.rules).length;

  return (
    <>
      <search class={css.search}>
        <Search size={18} aria-hidden="true" />
        <input
          type="search"
          aria-label={t("editor.search")}
          placeholder={t("editor.search-example")}
          autocapitalize="none"
          autocomplete="off"
          value={search}
          onInput={(event) => onSearch(event.currentTarget.value)}
        />
        <p class={found ? "sr-only" : "muted"} aria-live="polite">
          {searching && t("editor.found", { rules: found, game: draft.sheet.game, search })}
        </p>
      </search>
      {groups.map(({ group, title, rules }) => (
        <Group key={group} {...editing} title={title} rules={rules} unfolded={searching} row={row} />
      ))}
    </>
  );
}

interface GroupProps extends Editing {
  title: string;
  rules: RuleKey[];
  /** Shows the rare rules with the rest. */
  unfolded: boolean;
  row: (rule: RuleKey) => ComponentChildren;
}

/** The common rules of a group, and the others folded under their names. */
function Group({ draft, usual, title, rules, unfolded, row }: GroupProps) {
  const rare = rules.filter((rule) => !rule.common && !unfolded && rules.length > 1);
  const valueIn = (set: typeof usual, rule: RuleKey) => valueAt(set, rule.path) ?? rule.default;
  const changed = rare.filter((rule) => !same(valueIn(draft.rules, rule), valueIn(usual, rule))).length;
  const [open, setOpen] = useState(changed > 0);
  // What changes under a fold, by a remedy or in a search, comes into sight.
  useEffect(() => setOpen((was) => was || changed > 0), [changed > 0]);
  return (
    <section class={css.group}>
      <h2>{title}</h2>
      {rules.filter((rule) => !rare.includes(rule)).map(row)}
      {rare.length > 0 && (
        <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>
            <ChevronDown size={18} aria-hidden="true" />
            {t("editor.more", { rules: rare.length, more: String(rare.length < rules.length) })}
            {changed > 0 && <span class="tag">{t("editor.changed", { changed })}</span>}
            <span class={css.names} aria-hidden="true">
              {rare.map(({ label }) => label).join(" · ")}
            </span>
          </summary>
          {rare.map(row)}
        </details>
      )}
    </section>
  );
}
