import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { errorText } from "../../api/http";
import { type PgnFile, readPgn } from "../../api/pgn";
import { t } from "../../i18n";
import { Page } from "../../kit/shell/Page";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Field } from "../../ui/fields";
import { Loading, Note } from "../../ui/states";
import { GameList } from "./GameList";
import css from "./ImportPage.module.css";

// These outlive the page, so that the list is still there on the way back from a game.
const pasted = signal("");
const opened = signal<{ name: string; file: PgnFile; number: number }>();
let reads = 0;

/** Reads pasted or uploaded PGN, and lists its games. */
export default function ImportPage() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");

  async function read(name: string, content: Blob) {
    const number = ++reads;
    setBusy(true);
    setError("");
    opened.value = undefined;
    try {
      const file = await readPgn(content);
      if (number === reads) opened.value = { name, file, number };
    } catch (failure) {
      if (number === reads) setError(errorText(failure));
    }
    if (number === reads) setBusy(false);
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    read(file.name, file);
  }

  return (
    <Page title={t("import.title")} width="narrow" class="stack">
      <h1>{t("import.title")}</h1>
      <form
        class="stack"
        onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
        onDrop={drop}
        onSubmit={(event) => {
          event.preventDefault();
          read(t("import.pasted-text"), new Blob([pasted.value]));
        }}
      >
        <Field label={t("import.paste")} help={t("import.paste-help")}>
          <textarea
            class={css.text}
            dir="ltr"
            rows={6}
            placeholder="1. e4 e5 2. Nf3 Nc6 3. Bb5"
            spellcheck={false}
            autocapitalize="none"
            value={pasted.value}
            onInput={(event) => (pasted.value = event.currentTarget.value)}
          />
        </Field>
        <div class="row">
          <Button variant="primary" type="submit" disabled={!pasted.value.trim()}>
            {t("import.read")}
          </Button>
          <FileButton onFile={(file) => read(file.name, file)}>{t("import.choose")}</FileButton>
        </div>
      </form>
      {busy && <Loading>{t("import.reading")}</Loading>}
      {error && <Note tone="error">{error}</Note>}
      {opened.value && <GameList key={opened.value.number} name={opened.value.name} file={opened.value.file} />}
    </Page>
  );
}
