import { Download } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Editing } from "../../kit/editor/RuleRow";
import { downloadRules, problemText } from "../../kit/rulebook/files";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/states";
import css from "./TomlView.module.css";

/** The rule file itself. Typing here changes the form, and the form rewrites this. */
export function TomlView({ draft }: Editing) {
  const area = useRef<HTMLTextAreaElement>(null);
  const lines = draft.toml.split("\n");

  function select(line: number) {
    const from = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    area.current?.focus();
    area.current?.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
  }

  return (
    <div class="stack">
      <p class="muted">
        The same rules as a file: a base, and only what differs from it. Type here, or paste a file or a link.
      </p>
      <textarea
        ref={area}
        class={css.toml}
        aria-label="Rule file"
        aria-invalid={draft.typed && draft.problems.length > 0}
        rows={Math.max(10, lines.length + 1)}
        spellcheck={false}
        autocapitalize="none"
        value={draft.toml}
        onInput={(event) => draft.type(event.currentTarget.value)}
      />
      {draft.typed &&
        draft.problems.map((problem) => (
          <Note key={problemText(problem)} tone="error">
            {problemText(problem)}{" "}
            {!!problem.line && (
              <button type="button" class={css.tomlShow} onClick={() => select(problem.line ?? 1)}>
                Show
              </button>
            )}
          </Note>
        ))}
      {!draft.typed && draft.problems.length > 0 && (
        <Note tone="warning">The form has a problem, so this shows the last rules that were valid.</Note>
      )}
      <div class="row">
        <Button icon={Download} onClick={() => draft.settle().then((sheet) => sheet && downloadRules(sheet))}>
          Download
        </Button>
      </div>
    </div>
  );
}
