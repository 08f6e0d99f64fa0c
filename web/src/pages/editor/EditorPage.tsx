import { useEffect, useState } from "preact/hooks";
import { here } from "../../api/address";
import { loadBook, loadDeclarations, loadPresets, loadSavedSet } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { Page, Pending } from "../../kit/shell/Page";
import { Editor } from "./Editor";

/** `from` is a preset or a code to start from, and `id` and `version` are of the saved rule set that Save replaces. */
async function load(signal: AbortSignal) {
  // The editor rewrites the address as it goes, which the router doesn't see.
  const query = here().searchParams;
  const [id, from] = [query.get("id"), query.get("from")];
  const [declarations, presets, saved, named] = await Promise.all([
    loadDeclarations(signal),
    loadPresets(signal),
    // Rules that are someone else's, or deleted, open as a copy.
    id ? loadSavedSet(id, signal).catch((error) => (from ? undefined : Promise.reject(error))) : undefined,
    from ? loadBook(from, signal) : undefined,
  ]);
  const initial = named ?? saved ?? (await loadBook("chess", signal));
  // Rules that differ from the saved ones may have been made from an older version: if none is named, the oldest.
  if (saved && saved.code !== initial.code) saved.updated = query.get("version") ?? new Date(0).toISOString();
  return { declarations, presets, saved, initial };
}

export default function EditorPage() {
  const [visit, setVisit] = useState(0);
  const restart = () => setVisit((n) => n + 1);
  const { value, error, reload } = useLoad(String(visit), load);

  useEffect(() => {
    const { pathname } = here();
    const onBack = () => here().pathname === pathname && restart();
    addEventListener("popstate", onBack);
    return () => removeEventListener("popstate", onBack);
  }, []);

  if (!value)
    return (
      <Pending title={t("editor.edit-house-rules")} failed={t("editor.these-rules-cant")} load={{ error, reload }} />
    );
  return (
    <Page title={t("editor.edit-house-rules")}>
      <Editor key={visit} {...value} onRestart={restart} />
    </Page>
  );
}
