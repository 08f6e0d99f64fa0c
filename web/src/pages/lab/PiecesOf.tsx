import type { RenderableProps } from "preact";
import { loadGuides, type RuleSet } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { WithGuides } from "../../kit/cards/guides";

/** Draws its children with the pieces and cards of a report's rules, once it has them. */
export function PiecesOf({ rules, children }: RenderableProps<{ rules: RuleSet }>) {
  const { value } = useLoad(JSON.stringify(rules), () => loadGuides(rules));
  return value ? <WithGuides of={{ rules, ...value }}>{children}</WithGuides> : null;
}
