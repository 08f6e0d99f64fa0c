import { errorText } from "../../api/http";
import type { RuleKey, RuleProblem, RuleSheet } from "../../api/rules";
import { t } from "../../i18n";
import { saveFile } from "../../ui/download";

/** A name for a download: the title's letters and digits. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["rules"];
  return `${words.join("-")}.${extension}`;
}

export function downloadRules({ title, toml }: RuleSheet): void {
  saveFile(fileName(title, "toml"), new Blob([toml], { type: "application/toml" }));
}

/** Why a rule can't go with another, in the form's words. */
export function clashText({ other, why }: NonNullable<RuleProblem["clash"]>, keys: readonly RuleKey[]): string {
  return t("editor.clash", { other: keys.find(({ path }) => path === other)?.label ?? other, why });
}

/** A problem as a sentence. Given the declarations, it names the rule as the form does, and not as a file does. */
export function problemText({ line, key, message, clash }: RuleProblem, keys?: readonly RuleKey[]): string {
  const card = keys && key?.match(/^deck\.cards\.([^.]+)/)?.[1];
  const name = keys && key?.match(/^(?:pieces|ranks)\.([^.]+)/)?.[1];
  const owner = card ? t("invent.in-card", { card }) : name && t("invent.of", { name });
  const label = owner ?? keys?.find(({ path }) => path === key)?.label ?? key;
  const cause = keys && clash ? clashText(clash, keys) : message;
  const places = [line && t("rules.line", { line }), label].filter(Boolean);
  const text = places.reduceRight<string>((rest, place) => t("format.labelled", { label: place, text: rest }), cause);
  return errorText(text);
}
