import { t } from "../../i18n";

/** What a picture of a piece, a badge or a card shows, in a word. */
export const pictureTitle = (name: string) => t("editor.picture-title", { name: name.replace("-", "_") });
