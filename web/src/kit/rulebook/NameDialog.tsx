import { useId, useState } from "preact/hooks";
import { errorText } from "../../api/http";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { useAttempt } from "../../ui/useAttempt";

interface NameDialogProps {
  title: string;
  name: string;
  /** The dialog stays open, with the reason, if this fails. */
  onName: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, name, onName, onClose }: NameDialogProps) {
  const form = useId();
  const [text, setText] = useState(name);
  const { busy, error, attempt } = useAttempt();

  function submit(event: Event) {
    event.preventDefault();
    attempt(() => onName(text.trim()).then(onClose));
  }

  const footer = (
    <>
      <Button onClick={onClose}>{t("rules.cancel")}</Button>
      <Button variant="primary" type="submit" form={form} aria-busy={busy} disabled={!text.trim()}>
        {t("rules.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <form id={form} onSubmit={submit}>
        <Field label={t("rules.name")} error={error ? errorText(error) : undefined}>
          <input
            value={text}
            autocomplete="off"
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
      </form>
    </Dialog>
  );
}
