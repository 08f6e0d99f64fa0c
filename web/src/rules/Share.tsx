import "./rules.css";
import { Download } from "lucide-preact";
import { errorText } from "../api/http";
import { useLoad } from "../api/useLoad";
import { Button, LinkButton } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Loading, Note } from "../ui/states";
import { loadLinks, qrImage, type RuleSheet } from "./api";
import { downloadRules, fileName } from "./files";

/** A rule set's link and QR code, with downloads of the code and of the rule file. */
export function ShareDialog({ sheet, onClose }: { sheet: RuleSheet; onClose: () => void }) {
  const { value: links, error } = useLoad(sheet.code, () => loadLinks(sheet.code));
  return (
    <Dialog title="Share these rules" onClose={onClose}>
      {error ? <Note tone="error">{errorText(error)}</Note> : !links && <Loading />}
      {links && (
        <>
          <img class="share-qr" src={qrImage(links.scannable)} alt={`QR code for ${sheet.title}`} />
          <CopyField label="Link to these rules" value={links.full} />
          <p class="small muted">
            The link holds the whole rule set, so any Houserook server can open it.
            {links.scannable !== links.full &&
              " It is too long to scan, so the QR code leads to a copy on this server."}
          </p>
          {!links.shareable && (
            <Note>
              Only this computer can reach this server. For a phone to open the link, start it with{" "}
              <code>houserook --lan</code>.
            </Note>
          )}
          <div class="share-downloads">
            {(["png", "svg"] as const).map((format) => (
              <LinkButton
                key={format}
                icon={Download}
                href={qrImage(links.scannable, format)}
                download={fileName(sheet.title, format)}
              >
                {format.toUpperCase()}
              </LinkButton>
            ))}
            <Button icon={Download} onClick={() => downloadRules(sheet)}>
              TOML
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
