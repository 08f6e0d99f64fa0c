import { Check, Copy } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import css from "./CopyField.module.css";

/** A link or other text to pass on, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // There is no clipboard API over plain HTTP, which is how a local network sees the server.
      input.current?.select();
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class={css.root}>
      <input
        ref={input}
        readOnly
        dir="ltr"
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button variant="primary" icon={copied ? Check : Copy} onClick={copy} aria-live="polite">
        {copied ? t("ui.copied") : t("ui.copy")}
      </Button>
    </div>
  );
}
