import { Download, LogIn, LogOut, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import type { Profile } from "../../kit/profile/api";
import { nameOf, profile } from "../../kit/profile/current";
import { syncProfile } from "../../kit/profile/sync";
import { Page, Pending } from "../../kit/shell/Page";
import { Button, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { PageHeading } from "../../ui/PageHeading";
import { Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import { deleteProfile, leave } from "./api";
import { Devices } from "./Devices";
import { holdingsText } from "./holdings";
import { Recovery } from "./Recovery";
import css from "./ProfilePage.module.css";

function Switching({ who }: { who: Profile }) {
  const [asking, setAsking] = useState(false);
  const { busy, error, attempt } = useAttempt();
  const safe = who.empty || who.way_back;
  return (
    <section class="panel stack">
      <h2>{t("profile.sharing")}</h2>
      <p>{t("profile.sharing-help")}</p>
      <Problem error={error} />
      <div class="row">
        <Button icon={LogOut} aria-busy={busy} onClick={() => (safe ? attempt(() => leave(false)) : setAsking(true))}>
          {t("profile.sign-out")}
        </Button>
        <LinkButton icon={LogIn} href="/sign-in">
          {t("profile.switch")}
        </LinkButton>
      </div>
      {asking && (
        <Confirm
          title={t("profile.abandon-title")}
          confirm={t("profile.abandon")}
          onConfirm={() => attempt(() => leave(true))}
          onClose={() => setAsking(false)}
        >
          {t("profile.abandon-help", { holdings: holdingsText(who) })}
        </Confirm>
      )}
    </section>
  );
}

function Data() {
  const [asking, setAsking] = useState(false);
  const { busy, error, attempt } = useAttempt();
  return (
    <section class="panel stack">
      <h2>{t("profile.data")}</h2>
      <p>{t("profile.data-help")}</p>
      <Problem error={error} />
      <div class="row">
        <LinkButton icon={Download} href="/api/v1/profile/export" download="">
          {t("profile.export")}
        </LinkButton>
        <Button icon={Trash2} aria-busy={busy} onClick={() => setAsking(true)}>
          {t("profile.delete")}
        </Button>
      </div>
      {asking && (
        <Confirm
          title={t("profile.delete-title")}
          confirm={t("profile.delete")}
          onConfirm={() => attempt(deleteProfile)}
          onClose={() => setAsking(false)}
        >
          {t("profile.delete-help")}
        </Confirm>
      )}
    </section>
  );
}

/** What this device's profile has, the ways into it, and the ways out. */
export default function ProfilePage() {
  const load = useLoad("profile", syncProfile);
  const who = load.value && profile.value;
  const title = t("profile.title");
  if (!who) return <Pending title={title} failed={t("profile.unread")} load={load} />;
  const holdings = holdingsText(who);
  return (
    <Page title={title} width="narrow" class={css.root}>
      <PageHeading title={nameOf(who) ?? title} lead={holdings ? t("profile.has", { holdings }) : t("profile.empty")} />
      <Switching who={who} />
      <Recovery holdings={who.holdings} />
      <Devices devices={who.devices} />
      <Data />
    </Page>
  );
}
