import { Download } from "lucide-preact";
import { keepApp, keeping } from "../../api/keeping";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/states";

function keepForGood(): void {
  void keepApp();
  // Without this a browser may clear the games when it is short of space. Firefox asks its user.
  navigator.storage?.persist().catch(() => undefined);
}

/** Whether the app works with no connection, and the way to make it so. */
export function KeepOffline() {
  const state = keeping.value;
  const kept = "serviceWorker" in navigator ? t("offline.kept") : t("offline.kept-for-tab");
  return (
    <section class="stack">
      <div>
        <b>{t("offline.title")}</b>
        <p class="hint" role="status">
          {state === "done" ? kept : state === "busy" ? t("offline.keeping") : t("offline.keep-help")}
        </p>
      </div>
      <Problem error={state === "failed" && t("offline.not-kept")} />
      {state !== "done" && (
        <Button icon={Download} aria-busy={state === "busy"} onClick={keepForGood}>
          {t("offline.keep")}
        </Button>
      )}
    </section>
  );
}
