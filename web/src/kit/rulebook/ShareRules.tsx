import { Download } from "lucide-preact";
import { loadLinks, qrImage, type RuleSheet } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { sentences } from "../../i18n/formats";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Loading, Problem } from "../../ui/states";
import { ScanLink } from "../shell/ShareLink";
import { downloadRules, fileName } from "./files";
import css from "./ShareRules.module.css";

/** A rule set's link and QR code, with downloads of the code and of the rule file. */
export function ShareDialog({ sheet, onClose }: { sheet: RuleSheet; onClose: () => void }) {
  const { value: links, error } = useLoad(sheet.code, () => loadLinks(sheet.code));
  return (
    <Dialog title={t("rules.share-these-rules")} onClose={onClose}>
      {error ? <Problem error={error} /> : !links && <Loading />}
      {links && (
        <>
          <div class={css.rules}>
            <ScanLink
              label={t("rules.link-these-rules")}
              url={links.full}
              scanned={links.scannable}
              local={!links.shareable}
            />
          </div>
          <p class="hint">
            {sentences(t("rules.link-holds-whole"), links.scannable !== links.full && t("rules.too-long-scan"))}
          </p>
          <div class={css.downloads}>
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
