import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";

/** The settings, which are fetched when they are first opened. */
export function Settings({ onClose }: { onClose: () => void }) {
  const { value, error } = useLoad("", () => import("./SettingsDialog"));
  if (value) return <value.SettingsDialog onClose={onClose} />;
  return error ? (
    <Dialog title={t("shell.settings")} onClose={onClose}>
      <p>{t("game.dialog-missing")}</p>
    </Dialog>
  ) : null;
}
