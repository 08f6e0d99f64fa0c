import { Download } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Editing } from "../../kit/editor/RuleRow";
import { downloadRules, problemText } from "../../kit/rulebook/files";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Note } from "../../ui/states";
import css from "./TomlView.module.css";

/** The rule file itself. Typing here changes the form, and the form rewrites this. */
export function TomlView({ draft }: Editing) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [discarding, setDiscarding] = useState(false);
  const { toml, problems } = draft.aside ?? { toml: draft.toml, problems: draft.typed ? draft.problems : [] };
  const lines = toml.split("\n");

  function select(line: number) {
    const from = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    area.current?.focus();
    area.current?.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
  }

  /** Text that isn't valid is saved as it stands. */
  async function download() {
    const sheet = draft.aside ? undefined : await draft.settle();
    downloadRules(sheet ?? { ...draft.sheet, toml });
  }

  return (
    <div class="stack">
      <p class="muted">{t("editor.same-rules-as")}</p>
      {draft.aside && <Note tone="warning">{t("editor.text-aside-help")}</Note>}
      <textarea
        ref={area}
        class={css.toml}
        dir="ltr"
        aria-label={t("editor.rule-file")}
        aria-invalid={problems.length > 0}
        rows={Math.max(10, lines.length + 1)}
        spellcheck={false}
        autocapitalize="none"
        value={toml}
        onInput={(event) => draft.type(event.currentTarget.value)}
      />
      {problems.map((problem) => (
        <Note key={problemText(problem)} tone="error">
          {problemText(problem)}{" "}
          {!!problem.line && (
            <button type="button" class={css.tomlShow} onClick={() => select(problem.line ?? 1)}>
              {t("editor.show")}
            </button>
          )}
        </Note>
      ))}
      {!draft.typed && !draft.aside && draft.problems.length > 0 && (
        <Note tone="warning">{t("editor.form-problem-so")}</Note>
      )}
      <div class="row">
        <Button icon={Download} onClick={download}>
          {t("editor.download")}
        </Button>
        {(draft.aside || problems.length > 0) && (
          <Button onClick={() => setDiscarding(true)}>{t("editor.discard-text")}</Button>
        )}
      </div>
      {discarding && (
        <Confirm
          title={t("editor.discard-title")}
          confirm={t("editor.discard")}
          onConfirm={draft.discardText}
          onClose={() => setDiscarding(false)}
        >
          {t("editor.discard-help")}
        </Confirm>
      )}
    </div>
  );
}
