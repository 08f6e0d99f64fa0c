import { Info, TriangleAlert } from "lucide-preact";
import type { RenderableProps } from "preact";
import { errorText } from "../api/http";
import { t } from "../i18n";
import { Button, LinkButton } from "./Button";
import css from "./states.module.css";

/** A remark set apart from the text around it. An error is announced. */
export function Note({ tone = "info", children }: RenderableProps<{ tone?: "info" | "warning" | "error" }>) {
  const Icon = tone === "info" ? Info : TriangleAlert;
  return (
    <div class={css.note} data-tone={tone} role={tone === "error" ? "alert" : undefined}>
      <Icon size={18} aria-hidden="true" />
      <div>{children}</div>
    </div>
  );
}

/** Why something failed, if it did. */
export function Problem({ error }: { error: unknown }) {
  return error ? <Note tone="error">{errorText(error)}</Note> : null;
}

/** Shown only if the wait lasts, so that a quick load doesn't flicker. */
export function Loading({ children = t("ui.loading") }: { children?: string }) {
  return (
    <p class={css.loading} role="status" data-loading>
      {children}
    </p>
  );
}

/** What a page shows in place of what it couldn't load. The children are ways on. */
export function Failure({
  title,
  error,
  onRetry,
  children,
}: RenderableProps<{ title: string; error: unknown; onRetry?: () => void }>) {
  return (
    <div class={css.failure}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <use href="#piece-wk" transform="rotate(-78 20 22)" fill="none" />
      </svg>
      <h1>{title}</h1>
      <p class="muted">{errorText(error)}</p>
      <div class="row">
        {onRetry && (
          <Button variant="primary" onClick={onRetry}>
            {t("ui.try-again")}
          </Button>
        )}
        {children}
        <LinkButton href="/">{t("ui.home")}</LinkButton>
      </div>
    </div>
  );
}
