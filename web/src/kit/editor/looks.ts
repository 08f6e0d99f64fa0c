import { useMemo } from "preact/hooks";
import type { RuleSet } from "../../api/rules";
import { capital } from "../../ui/text";
import { type PieceLook, PieceSet, standardPieces } from "../board/pieceSet";
import { own } from "../rulebook/draft";
import type { Draft } from "./useDraft";

/**
 * How the pieces and ranks of a draft are drawn and named. It follows each edit at once, and rules that are not valid,
 * which the server's guides can't. They supply only which of the six an added piece is nearest to.
 */
export function looksOf(rules: RuleSet, guides: readonly PieceLook[] = []): PieceSet<PieceLook> {
  const standard = standardPieces.all.filter(({ from }) => !from || rules.advanced).map(({ name }) => name);
  const added = [...Object.keys(rules.pieces ?? {}).sort(), ...Object.keys(rules.ranks ?? {}).sort()];
  const fromOf = (name: string) =>
    own(rules.pieces, name) ? undefined : (own(rules.ranks, name) ?? standardPieces.named(name))?.from;

  function look(name: string): PieceLook {
    const [declared, usual] = [own(rules.pieces, name) ?? own(rules.ranks, name), standardPieces.named(name)];
    const from = fromOf(name);
    const line = [name];
    for (let up = from; up && !line.includes(up); up = fromOf(up)) line.push(up);
    const kind = line.at(-1) ?? name;
    return {
      name,
      title:
        declared?.title ||
        (usual ?? guides.find((guide) => guide.name === name))?.title ||
        (from ? capital(name) : name),
      letter: (declared ?? usual)?.letter ?? "",
      picture: declared?.picture,
      kind,
      family: (standardPieces.named(kind) ?? guides.find((guide) => guide.name === kind))?.family ?? "pawn",
      from,
    };
  }
  return new PieceSet([...new Set([...standard, ...added])].map(look));
}

export function useLooks({ rules, sheet }: Draft): PieceSet<PieceLook> {
  return useMemo(() => looksOf(rules, sheet.pieces), [rules.base, rules.pieces, rules.ranks, sheet.pieces]);
}
