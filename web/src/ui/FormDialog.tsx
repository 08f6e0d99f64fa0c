import type { RenderableProps } from "preact";
import { useId } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Problem } from "./states";
import { useAttempt } from "./useAttempt";
import css from "./FormDialog.module.css";

interface FormDialogProps {
  title: string;
  /** The words on the button that sends it. */
  submit: string;
  disabled?: boolean;
  /** The dialog closes when this succeeds. If it fails, it stays as it is, with the reason. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
}

/** A dialog that is one form. */
export function FormDialog({ title, submit, disabled, onSubmit, onClose, children }: RenderableProps<FormDialogProps>) {
  const form = useId();
  const { busy, error, attempt } = useAttempt();

  function send(event: Event) {
    event.preventDefault();
    attempt(() => onSubmit().then(onClose));
  }

  // The reason is beside the button, since a long form may have scrolled.
  const footer = (
    <>
      {!!error && (
        <div class={css.problem}>
          <Problem error={error} />
        </div>
      )}
      <Button onClick={onClose}>{t("clubs.cancel")}</Button>
      <Button variant="primary" type="submit" form={form} aria-busy={busy} disabled={disabled}>
        {submit}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <form id={form} class="stack" onSubmit={send}>
        {children}
      </form>
    </Dialog>
  );
}
