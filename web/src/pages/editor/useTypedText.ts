import { useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "../../kit/editor/useDraft";

/** The address holds only valid rules. This keeps typed TOML that isn't yet, beside those rules, through a reload or Back. */
export function useTypedText(draft: Draft): void {
  const key = `houserook.typed.${draft.sheet.code}`;
  const toml = draft.aside?.toml ?? (draft.typed && !draft.checked ? draft.toml : undefined);
  const text = toml ? JSON.stringify({ toml, aside: !!draft.aside }) : undefined;
  const keptUnder = useRef<string>(undefined);

  useLayoutEffect(() => {
    try {
      if (keptUnder.current) {
        sessionStorage.removeItem(keptUnder.current);
        if (text) sessionStorage.setItem(key, text);
      } else {
        const kept: { toml: string; aside: boolean } | null = JSON.parse(sessionStorage.getItem(key) ?? "null");
        if (kept) draft.type(kept.toml);
        if (kept?.aside) draft.edit((rules) => rules);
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
