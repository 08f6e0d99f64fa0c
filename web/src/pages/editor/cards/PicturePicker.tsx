import { useId } from "preact/hooks";
import { t } from "../../../i18n";
import { CardPicture, cardPictures } from "../../../kit/cards/CardArt";
import { Option } from "../../../ui/fields";
import { capital } from "../../../ui/text";
import { pictureTitle } from "../pictureTitle";
import css from "./PicturePicker.module.css";

/** The pictures for cards. With none chosen, a card gets one that suits what it does. */
export function PicturePicker({ value, onChange }: { value: string; onChange: (picture: string) => void }) {
  const name = useId();
  return (
    <fieldset class={css.root} aria-label={t("effect.pictures")}>
      <Option name={name} checked={value === ""} onChange={() => onChange("")}>
        {t("effect.own-picture")}
      </Option>
      {cardPictures.map((picture) => (
        <Option
          key={picture}
          class={css.picture}
          name={name}
          checked={value === picture}
          onChange={() => onChange(picture)}
        >
          <svg viewBox="0 0 40 40" role="img" aria-label={capital(pictureTitle(picture))}>
            <CardPicture name={picture} />
          </svg>
        </Option>
      ))}
      <p class="hint">{t("effect.pictures-credit")}</p>
    </fieldset>
  );
}
