import { checkRules, type RuleSheet } from "../rules/api";
import type { RuleSet } from "./types";

/** A rule set, a preset or a share code, resolved and put into words. What is wrong with it is thrown. */
export async function describeRules(rules: RuleSet | string): Promise<RuleSheet> {
  const { sheet, problems } = await checkRules(rules);
  if (!sheet) throw new Error(problems.map((problem) => problem.message).join("; "));
  return sheet;
}
