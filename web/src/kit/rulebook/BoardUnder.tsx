import type { RuleSet } from "../../api/rules";
import { Diagram, type DiagramProps } from "../board/Diagram";

/** What a rule set draws on its board. */
export const groundOf = ({ chess }: RuleSet) => ({
  hill: chess.hill,
  holes: chess.holes,
  finish: chess.goal === "race",
});

/** A position on the board of a rule set, with its holes, its hill and its finish. */
export function BoardUnder({ rules, ...diagram }: DiagramProps & { rules: RuleSet }) {
  return <Diagram {...groundOf(rules)} {...diagram} />;
}
