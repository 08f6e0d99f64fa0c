import { useState } from "preact/hooks";
import type { Shelved } from "../../api/clubs";
import { describeRules, loadPresets, loadSavedSets, type RuleSheet } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { Loading, Problem } from "../../ui/states";
import { RulesPicker } from "../rulebook/RulesPicker";
import { ClockField, type Clocks } from "../setup/ClockField";

interface Offered {
  shelf?: readonly Shelved[] | undefined;
  /** The share code to begin with, if not the shelf's first. */
  first?: string | undefined;
  /** For rules that have no clock of their own. */
  clock?: string;
}

/** A form's fields for a rule set and its clock, and what they say. */
export function useRulesChoice({ shelf = [], first = shelf[0]?.code ?? "chess", clock = "" }: Offered) {
  const { value, error } = useLoad("rules", (signal) =>
    Promise.all([describeRules(first), loadPresets(signal), loadSavedSets(signal)]),
  );
  const [picked, setPicked] = useState<RuleSheet>();
  const [chosenClocks, setClocks] = useState<Clocks>();
  if (!value) return { picker: error ? <Problem error={error} /> : <Loading /> };

  const [initial, presets, saved] = value;
  const sheet = picked ?? initial;
  const clocks = chosenClocks ?? { clock: sheet.rules.clock || clock, clock_black: sheet.rules.clock_black ?? "" };
  return {
    sheet,
    rules: { ...sheet.rules, ...clocks },
    picker: <RulesPicker label={t("clubs.rules")} value={sheet} {...{ presets, saved, shelf }} onChange={setPicked} />,
    clockField: <ClockField value={clocks} step={sheet.rules.deck ? "turn" : "move"} onChange={setClocks} />,
  };
}
