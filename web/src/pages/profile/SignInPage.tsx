import { useEffect, useState } from "preact/hooks";
import { usePastedLink } from "../../api/seats";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import type { Profile } from "../../kit/profile/api";
import { nameOf } from "../../kit/profile/current";
import { syncProfile } from "../../kit/profile/sync";
import { Page, Pending } from "../../kit/shell/Page";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { PageHeading } from "../../ui/PageHeading";
import { Note, Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import { type Belongings, signIn } from "./api";
import { holdingsText } from "./holdings";
import css from "./SignInPage.module.css";

/** Takes a link's secret out of the address, and so out of the history of a shared device. */
function takeSecret(): string {
  const secret = location.hash.slice(1);
  if (secret) history.replaceState(history.state, "", location.pathname);
  return secret;
}

interface ChoiceProps {
  current: Profile;
  onChoose: (belongings: Belongings) => void;
  onClose: () => void;
}

function BelongingsChoice({ current, onChoose, onClose }: ChoiceProps) {
  const footer = (
    <>
      <Button onClick={() => onChoose(current.way_back ? "leave" : "abandon")}>{t("profile.not-mine")}</Button>
      <Button variant="primary" onClick={() => onChoose("bring")}>
        {t("profile.bring")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("profile.yours-title")} onClose={onClose} footer={footer}>
      <p>{t("profile.yours", { holdings: holdingsText(current) })}</p>
      <p class="hint">{t("profile.bring-help")}</p>
      {!current.way_back && <Note tone="warning">{t("profile.lost-if-left")}</Note>}
    </Dialog>
  );
}

function SignInForm({ current }: { current: Profile }) {
  const [secret, setSecret] = useState("");
  const [choosing, setChoosing] = useState(false);
  const { busy, error, attempt } = useAttempt();

  /** A card's profile is the last child's as a rule, and its card leads back to it. */
  function begin(given: string): void {
    setSecret(given);
    if (current.empty || current.holdings.card) finish(given, "leave");
    else setChoosing(true);
  }
  function finish(given: string, belongings: Belongings): void {
    setChoosing(false);
    attempt(() => signIn(given.slice(given.lastIndexOf("#") + 1), belongings));
  }
  function followLink(): void {
    const linked = takeSecret();
    if (linked) begin(linked);
  }
  useEffect(followLink, []);
  usePastedLink(followLink);

  const name = nameOf(current);
  return (
    <form
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        begin(secret);
      }}
    >
      {name && <Note>{t("profile.signed-in-as", { name })}</Note>}
      <Field label={t("profile.secret")} help={t("profile.secret-help")}>
        <input
          class={css.secret}
          value={secret}
          required
          autocomplete="off"
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          onInput={(event) => setSecret(event.currentTarget.value)}
        />
      </Field>
      <Problem error={error} />
      <Button type="submit" variant="primary" aria-busy={busy}>
        {t("profile.sign-in")}
      </Button>
      {choosing && (
        <BelongingsChoice
          current={current}
          onChoose={(belongings) => finish(secret, belongings)}
          onClose={() => setChoosing(false)}
        />
      )}
    </form>
  );
}

/** The way into a profile: by a card, by a code from another device, or by the recovery phrase. */
export default function SignInPage() {
  const load = useLoad("profile", syncProfile);
  const title = t("profile.sign-in");
  if (!load.value) return <Pending title={title} failed={t("profile.unread")} load={load} />;
  return (
    <Page title={title} width="narrow" class={css.root}>
      <PageHeading title={title} lead={t("profile.sign-in-lead")} />
      <SignInForm current={load.value} />
      <p class="muted">
        {t("profile.no-code")} <a href="/">{t("profile.just-play")}</a>
      </p>
    </Page>
  );
}
