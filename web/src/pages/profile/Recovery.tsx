import { Download, KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Profile } from "../../kit/profile/api";
import { syncProfile } from "../../kit/profile/sync";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Confirm, Dialog } from "../../ui/Dialog";
import { saveFile } from "../../ui/download";
import { Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import { makePhrase } from "./api";
import css from "./Recovery.module.css";

function Phrase({ phrase, onClose }: { phrase: string; onClose: () => void }) {
  const save = () => saveFile("houserook-recovery-phrase.txt", new Blob([`${phrase}\n`], { type: "text/plain" }));
  const footer = (
    <>
      <Button icon={Download} onClick={save}>
        {t("profile.save-phrase")}
      </Button>
      <Button variant="primary" onClick={onClose}>
        {t("profile.have-it")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("profile.phrase")} onClose={onClose} footer={footer}>
      <ol class={css.words}>
        {[...phrase.split(" ").entries()].map(([place, word]) => (
          <li key={place}>{word}</li>
        ))}
      </ol>
      <CopyField label={t("profile.phrase")} value={phrase} />
      <p class="hint">{t("profile.phrase-once")}</p>
    </Dialog>
  );
}

/** The ways back into a profile when no device has it. */
export function Recovery({ holdings }: { holdings: Profile["holdings"] }) {
  const [phrase, setPhrase] = useState<string>();
  const [asking, setAsking] = useState(false);
  const { busy, error, attempt, forget } = useAttempt();
  const make = () => attempt(async () => setPhrase((await makePhrase()).phrase));

  function done(): void {
    setPhrase(undefined);
    syncProfile().then(forget, forget);
  }

  return (
    <section class="panel stack">
      <h2>{t("profile.way-back")}</h2>
      {holdings.card && <p>{t("profile.has-card")}</p>}
      {(holdings.phrase || !holdings.card) && (
        <p>{holdings.phrase ? t("profile.has-phrase") : t("profile.needs-phrase")}</p>
      )}
      <Problem error={error} />
      <div class="row">
        <Button
          icon={KeyRound}
          variant={holdings.phrase || holdings.card ? "plain" : "primary"}
          aria-busy={busy && !phrase}
          onClick={holdings.phrase ? () => setAsking(true) : make}
        >
          {holdings.phrase ? t("profile.new-phrase") : t("profile.make-phrase")}
        </Button>
      </div>
      {asking && (
        <Confirm
          title={t("profile.new-phrase-title")}
          confirm={t("profile.new-phrase")}
          onConfirm={make}
          onClose={() => setAsking(false)}
        >
          {t("profile.old-phrase-ends")}
        </Confirm>
      )}
      {phrase && <Phrase phrase={phrase} onClose={done} />}
    </section>
  );
}
