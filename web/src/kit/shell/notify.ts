import { here, realAddress } from "../../api/address";
import { gameAddress } from "../../api/games";
import { t } from "../../i18n";
import { stored } from "../../ui/stored";

/** Browsers offer notifications only over HTTPS and on localhost. */
export const canNotify = "Notification" in globalThis && isSecureContext;
export const notifications = stored("notifications", false);

/** When a tab last showed a change in each of the latest games, by this device's clock. */
export const shownAt = stored<Record<string, number>>("shown", {});

export function noteShown(id: string): void {
  const others = Object.entries(shownAt.peek()).filter(([other]) => other !== id);
  shownAt.value = Object.fromEntries([...others.slice(-9), [id, Date.now()]]);
}

/** Says that it is this player's move, unless they are looking at the page. */
export function notifyOfMove(id: string, opponent: string): void {
  if (!canNotify || !notifications.peek() || Notification.permission !== "granted" || document.hasFocus()) return;
  const options = { tag: id, body: opponent && t("profile.against", { name: opponent }), icon: "/icon.svg" };
  try {
    const shown = new Notification(t("profile.your-move"), options);
    shown.onclick = () => {
      focus();
      shown.close();
      if (here().pathname !== gameAddress(id)) location.assign(realAddress(gameAddress(id)));
    };
  } catch {
    // Android shows them only for the installed app, through its worker.
    navigator.serviceWorker?.getRegistration().then((app) => app?.showNotification(t("profile.your-move"), options));
  }
}
