import { Download } from "lucide-preact";
import { exportGame } from "../../../api/pgn";
import type { View } from "../../../api/types";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { savePgn } from "../../../ui/download";
import { toast, toastError } from "../../../ui/toast";

/** Saves a game as a PGN file, as far as the token's seat has seen it, and says if that is not all. */
async function downloadGame(view: View, token: string | undefined): Promise<void> {
  try {
    savePgn(`houserook-${view.id}`, await exportGame(view.id, token));
    if (view.in_fog) toast(t("variant.fog-download"));
    if (view.cards && view.status !== "over") toast(t("table.saved-without-hidden"));
  } catch (error) {
    toastError(error);
  }
}

export function DownloadButton({ view, token }: { view: View; token: string | undefined }) {
  return (
    <Button icon={Download} onClick={() => downloadGame(view, token)}>
      {t("table.download-game-pgn")}
    </Button>
  );
}
