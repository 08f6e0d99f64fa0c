import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { bind, Segmented, Switch } from "../../ui/fields";
import { capital } from "../../ui/text";
import { toast } from "../../ui/toast";
import { canNotify, notifications } from "./notify";
import { alwaysQueen, boardColour, boardColours, sound, theme } from "./preferences";
import css from "./Settings.module.css";

const themes = (["system", "light", "dark"] as const).map((value) => ({ value, label: capital(value) }));

const boards = boardColours.map((value) => ({
  value,
  label: (
    <>
      <span class={css.swatch} data-board={value} />
      {capital(value)}
    </>
  ),
}));

async function allowNotifications(wanted: boolean): Promise<void> {
  notifications.value = wanted;
  if (!wanted || (await Notification.requestPermission()) === "granted") return;
  notifications.value = false;
  toast(t("profile.notify-blocked"));
}

export function Settings({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Segmented label="Theme" options={themes} {...bind(theme)} />
      <Segmented label="Board" options={boards} {...bind(boardColour)} />
      <Switch label="Sounds" {...bind(sound)} />
      {canNotify && (
        <Switch
          label={t("profile.notify")}
          help={t("profile.notify-help")}
          value={notifications.value}
          onChange={allowNotifications}
        />
      )}
      <Switch label="Promote to a queen without asking" {...bind(alwaysQueen)} />
    </Dialog>
  );
}
