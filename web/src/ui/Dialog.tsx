import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button, IconButton } from "./Button";
import { classes } from "./text";
import { Toasts } from "./toast";
import css from "./Dialog.module.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  class?: string;
  /** Buttons that stay in sight under the content. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet at the bottom. */
export function Dialog({ title, onClose, wide, class: extra, footer, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    // What may scroll must be within a keyboard's reach.
    const body = content.current;
    if (body && !body.querySelector("a, button, input, select, textarea")) body.tabIndex = 0;
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      class={classes(css.root, wide && css.wide, extra)}
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <h2 id={heading}>{title}</h2>
      <div ref={content} class={css.body}>
        {children}
      </div>
      {footer && <div class={css.footer}>{footer}</div>}
      <IconButton class={css.close} icon={X} label={t("ui.close")} onClick={onClose} />
      <Toasts />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead, such as "Resign". */
  confirm: string;
  variant?: "danger" | "primary";
  onConfirm: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that can't be undone. */
export function Confirm({ title, confirm, variant = "danger", onConfirm, onClose, children }: ConfirmProps) {
  const proceed = () => {
    onClose();
    onConfirm();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{t("ui.cancel")}</Button>
      <Button variant={variant} onClick={proceed}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p>{children}</p>
    </Dialog>
  );
}
