import { useLayoutEffect, useRef } from "preact/hooks";
import type { RuleSet } from "../../api/rules";
import type { Draft } from "../../kit/editor/useDraft";
import { same } from "../../kit/rulebook/draft";

interface Kept {
  toml?: string;
  aside: boolean;
  rules?: RuleSet;
}

/**
 * The address holds only valid rules. This keeps typed TOML that isn't yet, and pieces that the server has not accepted,
 * beside those rules, through a reload or Back.
 */
export function useKeptDraft(draft: Draft): void {
  const key = `houserook.typed.${draft.sheet.code}`;
  const toml = draft.aside?.toml ?? (draft.typed && !draft.checked ? draft.toml : undefined);
  const tables = ({ pieces, ranks }: RuleSet) => [{ ...pieces }, { ...ranks }];
  const unaccepted = !draft.typed && !draft.checked && !same(tables(draft.rules), tables(draft.sheet.rules));
  const rules = unaccepted ? draft.rules : undefined;
  const text = toml || rules ? JSON.stringify({ toml, aside: !!draft.aside, rules }) : undefined;
  const keptUnder = useRef<string>(undefined);

  useLayoutEffect(() => {
    try {
      if (keptUnder.current) {
        sessionStorage.removeItem(keptUnder.current);
        if (text) sessionStorage.setItem(key, text);
      } else {
        const kept: Kept | null = JSON.parse(sessionStorage.getItem(key) ?? "null");
        if (kept?.toml) draft.type(kept.toml);
        if (kept?.aside || kept?.rules) draft.edit((old) => kept.rules ?? old);
      }
    } catch {
      // With no storage, the browser asks before the text is lost.
      const ask = (event: Event) => text && event.preventDefault();
      addEventListener("beforeunload", ask);
      return () => removeEventListener("beforeunload", ask);
    } finally {
      keptUnder.current = key;
    }
  }, [key, text]);
}
