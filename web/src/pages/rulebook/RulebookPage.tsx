import { BookmarkCheck, BookmarkPlus, FlaskConical, Pencil, Printer, Share2, Timer } from "lucide-preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { loadBook, type RuleBook, saveRules } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { ChangeList, Warnings } from "../../kit/rulebook/Changes";
import { companionPath, editPath, labPath, printPath } from "../../kit/rulebook/links";
import { Rulebook } from "../../kit/rulebook/Rulebook";
import { ShareDialog } from "../../kit/rulebook/ShareRules";
import { PlayButton } from "../../kit/setup/PlayButton";
import { Page, Pending } from "../../kit/shell/Page";
import { Button, LinkButton } from "../../ui/Button";
import { toast, toastError } from "../../ui/toast";
import css from "./RulebookPage.module.css";

/** The page behind a share link. */
export default function RulebookPage() {
  const code = useRoute().params.code ?? "";
  const { value: sheet, ...load } = useLoad(code, (signal) => loadBook(code, signal));
  if (!sheet) return <Pending title={t("rules.rulebook")} failed={t("rules.these-rules-cant")} load={load} />;
  return (
    <Page title={sheet.title} width="narrow" class={css.root}>
      <Contents key={sheet.code} sheet={sheet} />
    </Page>
  );
}

function Contents({ sheet }: { sheet: RuleBook }) {
  const { book, code } = sheet;
  const [sharing, setSharing] = useState(false);
  const [kept, setKept] = useState(false);

  function keep() {
    saveRules(sheet.rules).then(() => {
      setKept(true);
      toast(t("rules.saved-your-rule"));
    }, toastError);
  }

  return (
    <>
      <header class={css.head}>
        <p class={css.eyebrow}>{t("rules.rulebook")}</p>
        <h1>{sheet.title}</h1>
        <p class="muted">{book.summary}</p>
      </header>

      {(sheet.changes.length > 0 || book.notes) && (
        <section class={css.differences}>
          {sheet.changes.length > 0 && <h2>{t("rules.what-differs-from", { game: sheet.game })}</h2>}
          {sheet.changes.length > 0 && <ChangeList changes={sheet.changes} />}
          {book.notes && <h2>{t("rules.table-customs")}</h2>}
          {book.notes && (
            <p class={css.customs} dir="auto">
              {book.notes}
            </p>
          )}
        </section>
      )}
      <Warnings warnings={sheet.warnings.filter(({ serious }) => serious)} />

      <div class={css.extras}>
        <Button icon={Share2} onClick={() => setSharing(true)}>
          {t("rules.share")}
        </Button>
        <Button icon={kept ? BookmarkCheck : BookmarkPlus} disabled={kept} onClick={keep}>
          {kept ? t("rules.saved") : t("rules.save")}
        </Button>
        <LinkButton icon={FlaskConical} href={labPath(code)}>
          {t("rules.test-in-lab")}
        </LinkButton>
        <LinkButton icon={Printer} href={printPath(code)}>
          {t("rules.print-a-kit")}
        </LinkButton>
        <LinkButton icon={Timer} href={companionPath(code)}>
          {t("rules.play-on-real")}
        </LinkButton>
      </div>

      <nav class={css.contents} aria-label={t("rules.chapters")}>
        {book.sections.map(({ id, title }) => (
          <a key={id} href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      <Rulebook sheet={sheet} />

      <div class={css.actions}>
        <PlayButton settle={() => sheet} />
        <LinkButton icon={Pencil} href={editPath(code)}>
          {t("rules.edit-a-copy")}
        </LinkButton>
      </div>
      {sharing && <ShareDialog sheet={sheet} onClose={() => setSharing(false)} />}
    </>
  );
}
