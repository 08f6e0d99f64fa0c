import { t } from "../../i18n";
import { profile } from "../../kit/profile/current";
import { Note } from "../../ui/states";

/** A browser keeps its cookie for one address, and a home router may give the server another. */
const addressMayChange = /^(10|172|192)(\.\d+){3}$/.test(location.hostname);

/** On a local network: the way back in, or a reminder to have one before the address changes. */
export function ProfileNote() {
  const who = profile.value;
  if (!addressMayChange || !who || who.holdings.phrase || who.holdings.card) return null;
  return who.empty ? (
    <Note>
      {t("profile.played-before")} <a href="/sign-in">{t("profile.sign-in")}</a>
    </Note>
  ) : (
    <Note>
      {t("profile.address-may-change")} <a href="/profile">{t("profile.make-phrase")}</a>
    </Note>
  );
}
