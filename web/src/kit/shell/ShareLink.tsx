import { Share2 } from "lucide-preact";
import { readServer } from "../../api/games";
import { isOnlyHere } from "../../api/only-here";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Note } from "../../ui/states";
import { classes } from "../../ui/text";
import { LocalOnlyNote } from "./LocalOnlyNote";
import { Qr } from "./Qr";
import css from "./ShareLink.module.css";

interface ScanLinkProps {
  label: string;
  url: string;
  /** What the QR code holds, if not the link itself. */
  scanned?: string;
  /** Whether nobody else could open it. */
  local: boolean;
}

/** A link as text and as a QR code. */
export function ScanLink({ label, url, scanned = url, local }: ScanLinkProps) {
  return (
    <div class={classes("stack", css.root, local && css.local)}>
      {local && <LocalOnlyNote title={t("share.only-here")} />}
      <Qr class={css.qr} text={scanned} alt={t("shell.qr-code-label", { label })} />
      <CopyField label={label} value={url} />
      {"share" in navigator && !local && (
        <Button icon={Share2} onClick={() => navigator.share({ url }).catch(() => undefined)}>
          {t("shell.send-with-app")}
        </Button>
      )}
    </div>
  );
}

/** A path of this server, at the address by which others reach it. */
export function ShareLink({ label, path }: { label: string; path: string }) {
  const { value: server, error } = useLoad("server", readServer);
  const onlyHere = useLoad(path, () => isOnlyHere(path));
  if (onlyHere.value) return <Note tone="warning">{t("offline.only-here")}</Note>;
  if (!server && !error) return <div class={css.root} />;
  const url = (server?.url || location.origin).replace(/\/$/, "") + path;
  return <ScanLink label={label} url={url} local={server?.shareable === false} />;
}
