import type { RenderableProps } from "preact";
import { hasOwnPieces, loadOwnPieces, type RuleSet } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { WithPieces } from "../../kit/board/pieceSet";

/** Draws its children with the pieces of a report's rules. Where those are the rules' own, it waits for them. */
export function PiecesOf({ rules, children }: RenderableProps<{ rules: RuleSet }>) {
  const { value } = useLoad(JSON.stringify(rules), () => loadOwnPieces(rules));
  return value || !hasOwnPieces(rules) ? <WithPieces pieces={value}>{children}</WithPieces> : null;
}
