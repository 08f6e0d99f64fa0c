import { Copy, Download, Ellipsis, Pencil, Share2, TextCursorInput, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { deleteSavedSet, renameSavedSet, type SavedSet } from "../../api/rules";
import { t } from "../../i18n";
import { downloadRules } from "../../kit/rulebook/files";
import { editSavedPath } from "../../kit/rulebook/links";
import { NameDialog } from "../../kit/rulebook/NameDialog";
import { ShareDialog } from "../../kit/rulebook/ShareRules";
import { saveCopy } from "../../kit/rulebook/saveCopy";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { toastError } from "../../ui/toast";
import { RuleTile } from "./RuleTile";
import css from "./SavedTile.module.css";

/** One of this browser's rule sets, with all that can be done to it. */
export function SavedTile({ saved, onChange }: { saved: SavedSet; onChange: () => void }) {
  const { id, title } = saved;
  const [dialog, setDialog] = useState<"more" | "share" | "rename" | "delete">();
  const close = () => setDialog(undefined);

  function attempt(request: Promise<unknown>) {
    close();
    request.then(onChange, toastError);
  }

  return (
    <RuleTile sheet={saved}>
      <LinkButton variant="quiet" icon={Pencil} href={editSavedPath(id)}>
        {t("rules.edit")}
      </LinkButton>
      <IconButton icon={Share2} label={t("rules.share-title", { title })} onClick={() => setDialog("share")} />
      <IconButton icon={Ellipsis} label={t("rules.more-for-title", { title })} onClick={() => setDialog("more")} />

      {dialog === "more" && (
        <Dialog title={title} onClose={close}>
          <div class={css.menu}>
            <Button icon={TextCursorInput} onClick={() => setDialog("rename")}>
              {t("rules.rename")}
            </Button>
            <Button icon={Copy} onClick={() => attempt(saveCopy(saved))}>
              {t("rules.make-a-copy")}
            </Button>
            <Button icon={Download} onClick={() => downloadRules(saved)}>
              {t("rules.export-as-toml")}
            </Button>
            <Button variant="danger" icon={Trash2} onClick={() => setDialog("delete")}>
              {t("rules.delete")}
            </Button>
          </div>
        </Dialog>
      )}
      {dialog === "share" && <ShareDialog sheet={saved} onClose={close} />}
      {dialog === "rename" && (
        <NameDialog
          title={t("rules.rename")}
          name={title}
          onClose={close}
          onName={(name) => renameSavedSet(id, name).then(onChange)}
        />
      )}
      {dialog === "delete" && (
        <Confirm
          title={t("rules.delete-title", { title })}
          confirm={t("rules.delete")}
          onClose={close}
          onConfirm={() => attempt(deleteSavedSet(id))}
        >
          {t("rules.leaves-your-list")}
        </Confirm>
      )}
    </RuleTile>
  );
}
