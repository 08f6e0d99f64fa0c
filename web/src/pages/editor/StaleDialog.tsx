import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";

interface Props {
  onCopy: () => Promise<unknown>;
  onLoad: () => void;
  onClose: () => void;
}

/** The ways on from a save that would have erased a newer version. */
export function StaleDialog({ onCopy, onLoad, onClose }: Props) {
  const { busy, error, attempt } = useAttempt();
  const footer = (
    <>
      <Button onClick={onLoad}>{t("editor.load-newer")}</Button>
      <Button variant="primary" aria-busy={busy} onClick={() => attempt(() => onCopy().then(onClose))}>
        {t("editor.save-copy")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("editor.stale-title")} footer={footer} onClose={onClose}>
      <p>{t("editor.stale-help")}</p>
      <Problem error={error} />
    </Dialog>
  );
}
