import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";
import { Note } from "../../ui/states";
import type { Study } from "./study";
import css from "./StudyNotes.module.css";

/** Says which of a study's lines are not kept, or not shown. */
export function StudyNotes({ study: { stored, leftOut } }: { study: Study }) {
  const [asking, setAsking] = useState(false);
  const trouble = stored.trouble.value;
  return (
    <div class={css.root}>
      {trouble === "refused" && <Note tone="error">{t("review.storage-refused")}</Note>}
      {trouble === "full" && (
        <Note tone="error">
          {t("review.storage-full")}{" "}
          <button type="button" class="text-button" onClick={() => setAsking(true)}>
            {t("review.make-room")}
          </button>
        </Note>
      )}
      {leftOut.value > 0 && <Note tone="warning">{t("review.left-out", { lines: leftOut.value })}</Note>}
      {asking && (
        <Confirm
          title={t("review.make-room-title")}
          confirm={t("review.make-room-confirm")}
          onConfirm={() => stored.makeRoom()}
          onClose={() => setAsking(false)}
        >
          {t("review.make-room-help")}
        </Confirm>
      )}
    </div>
  );
}
