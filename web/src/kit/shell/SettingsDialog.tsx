import { t } from "../../i18n";
import { bestLanguage, language, tags } from "../../i18n/language";
import { Dialog } from "../../ui/Dialog";
import { bind, Field, Segmented, Switch } from "../../ui/fields";
import { capital } from "../../ui/text";
import { toast } from "../../ui/toast";
import { KeepOffline } from "./KeepOffline";
import { canNotify, notifications } from "./notify";
import { alwaysQueen, boardColour, boardColours, chosenLanguage, figurines, sound, theme } from "./preferences";
import css from "./SettingsDialog.module.css";

const themes = (["system", "light", "dark"] as const).map((value) => ({
  value,
  label: t("shell.theme-name", { value }),
}));

const boards = boardColours.map((value) => ({
  value,
  label: (
    <>
      <span class={css.swatch} data-board={value} />
      {t("shell.board-name", { value })}
    </>
  ),
}));

async function allowNotifications(wanted: boolean): Promise<void> {
  notifications.value = wanted;
  if (!wanted || (await Notification.requestPermission()) === "granted") return;
  notifications.value = false;
  toast(t("profile.notify-blocked"));
}

function LanguageField() {
  function choose(tag: string) {
    chosenLanguage.value = tag;
    if (bestLanguage([tag, ...navigator.languages]) !== language) location.reload();
  }
  return (
    <Field label={t("shell.language")} help={t("shell.language-help")}>
      <select value={chosenLanguage.value} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">{t("shell.language-automatic")}</option>
        {tags.map((tag) => (
          <option key={tag} value={tag} lang={tag} translate={false}>
            {capital(new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag)}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("shell.settings")} onClose={onClose}>
      <LanguageField />
      <Segmented label={t("shell.theme")} options={themes} {...bind(theme)} />
      <Segmented label={t("shell.board")} options={boards} {...bind(boardColour)} />
      <Switch label={t("shell.sounds")} {...bind(sound)} />
      {canNotify && (
        <Switch
          label={t("profile.notify")}
          help={t("profile.notify-help")}
          value={notifications.value}
          onChange={allowNotifications}
        />
      )}
      <Switch label={t("shell.promote-queen-without")} {...bind(alwaysQueen)} />
      <Switch label={t("shell.figurines")} help={t("shell.figurines-help")} {...bind(figurines)} />
      <KeepOffline />
    </Dialog>
  );
}
