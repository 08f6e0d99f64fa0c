import { Pencil, Plus, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { loadPresets, loadSavedSets, type RuleSheet, saveRules } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { editPath } from "../../kit/rulebook/links";
import { OpenDialog } from "../../kit/rulebook/OpenDialog";
import { Page } from "../../kit/shell/Page";
import { Button, LinkButton } from "../../ui/Button";
import { PageHeading } from "../../ui/PageHeading";
import { Loading, Problem } from "../../ui/states";
import { toast } from "../../ui/toast";
import { RuleTile } from "./RuleTile";
import { SavedTile } from "./SavedTile";
import css from "./LibraryPage.module.css";

/** This browser's rule sets, and the presets. */
export default function LibraryPage() {
  const presets = useLoad("presets", loadPresets);
  const saved = useLoad("saved", loadSavedSets);
  const [importing, setImporting] = useState(false);
  const error = saved.error ?? presets.error;

  async function keep({ rules, title }: RuleSheet) {
    const { id } = await saveRules(rules);
    const known = saved.value?.some((set) => set.id === id);
    saved.reload();
    toast(known ? t("editor.already-saved", { name: title }) : t("rules.added-title-your", { title }));
  }

  return (
    <Page title={t("rules.house-rules")} class={css.root}>
      <PageHeading class={css.head} title={t("rules.house-rules")} lead={t("rules.change-rule-start")}>
        <div class="row">
          <LinkButton variant="primary" icon={Plus} href={editPath("chess")}>
            {t("rules.make-your-own")}
          </LinkButton>
          <Button icon={Upload} onClick={() => setImporting(true)}>
            {t("rules.import")}
          </Button>
        </div>
      </PageHeading>

      {error ? <Problem error={error} /> : !(saved.value && presets.value) && <Loading />}
      {!!saved.value?.length && (
        <section class="stack" aria-labelledby="yours">
          <h2 id="yours">{t("rules.your-rule-sets")}</h2>
          <ul class={css.list}>
            {saved.value.map((set) => (
              <SavedTile key={set.id} saved={set} onChange={saved.reload} />
            ))}
          </ul>
        </section>
      )}
      {presets.value && !!(saved.value ?? saved.error) && (
        <section class="stack" aria-labelledby="ready-made">
          <h2 id="ready-made">{t("rules.ready-made")}</h2>
          <ul class={css.list}>
            {presets.value.map((preset) => (
              <RuleTile key={preset.name} sheet={preset}>
                <LinkButton variant="quiet" icon={Pencil} href={editPath(preset.name)}>
                  {t("rules.edit-a-copy")}
                </LinkButton>
              </RuleTile>
            ))}
          </ul>
        </section>
      )}
      {importing && <OpenDialog title={t("rules.import-rule-set")} onOpen={keep} onClose={() => setImporting(false)} />}
    </Page>
  );
}
