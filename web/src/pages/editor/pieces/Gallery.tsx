import { Pencil } from "lucide-preact";
import { t } from "../../../i18n";
import { Picture } from "../../../kit/board/Picture";
import { Dialog } from "../../../ui/Dialog";
import { capital } from "../../../ui/text";
import type { Model } from "./declared";
import { modelTitle } from "./declared";
import gallery from "./gallery.json";
import css from "./Gallery.module.css";

/** Well-known pieces to start a new one from. `onPick` is told of none for a piece from scratch. */
export function Gallery({ onPick, onClose }: { onPick: (model?: Model) => void; onClose: () => void }) {
  return (
    <Dialog wide title={t("invent.new-piece")} onClose={onClose}>
      <button type="button" class={css.model} onClick={() => onPick()}>
        <span class={css.face}>
          <Pencil size={24} aria-hidden="true" />
        </span>
        <strong>{t("invent.scratch")}</strong>
        <span class="hint">{t("invent.scratch-help")}</span>
      </button>
      <p class="muted">{t("invent.gallery-help")}</p>
      <ul class={css.root}>
        {gallery.map((model) => (
          <li key={model.name}>
            <button type="button" class={css.model} onClick={() => onPick(model)}>
              <svg class={css.face} viewBox="0 0 40 40" aria-hidden="true">
                <Picture name={model.picture} colour="white" />
              </svg>
              <strong>{capital(modelTitle(model.name))}</strong>
              <span class="hint">{t("invent.gallery-moves", { name: model.name })}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
