import { useState } from "preact/hooks";
import { errorText } from "../../api/http";
import { checkFile, checkRules, type Preset, type RuleSheet, type Verdict } from "../../api/rules";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { Note } from "../../ui/states";
import { problemText } from "./files";
import css from "./OpenDialog.module.css";

interface OpenDialogProps {
  title: string;
  presets?: readonly Preset[];
  /** The dialog stays open, with the reason, if this fails. */
  onOpen: (sheet: RuleSheet) => unknown;
  onClose: () => void;
}

/** Gets a rule set from a pasted link, a file or a preset. */
export function OpenDialog({ title, presets = [], onOpen, onClose }: OpenDialogProps) {
  const [link, setLink] = useState("");
  const [errors, setErrors] = useState<string[]>([]);

  async function open(asked: Verdict | Promise<Verdict>) {
    try {
      const { sheet, problems } = await asked;
      if (!sheet) return setErrors(problems.map((problem) => problemText(problem)));
      await onOpen(sheet);
      onClose();
    } catch (error) {
      setErrors([errorText(error)]);
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {presets.length > 0 && (
        <div class={css.presetChoices}>
          {presets.map((sheet) => (
            <Button key={sheet.name} onClick={() => open({ sheet, problems: [] })}>
              {sheet.title}
            </Button>
          ))}
        </div>
      )}
      <form
        class={css.openLink}
        onSubmit={(event) => {
          event.preventDefault();
          open(checkRules(link));
        }}
      >
        <input
          aria-label={t("rules.link-house-rules")}
          placeholder={t("rules.paste-a-link")}
          inputMode="url"
          autocapitalize="none"
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
        <Button variant="primary" type="submit" disabled={!link.trim()}>
          {t("rules.open")}
        </Button>
      </form>
      <FileButton onFile={(file) => open(checkFile(file))}>{t("rules.choose-toml-or")}</FileButton>
      {errors.map((error) => (
        <Note key={error} tone="error">
          {error}
        </Note>
      ))}
    </Dialog>
  );
}
