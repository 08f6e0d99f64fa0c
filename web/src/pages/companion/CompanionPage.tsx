import { Printer, Smartphone, Timer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { loadBook, loadPresets, loadSavedSets, type RuleBook } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { sentence, sentences } from "../../i18n/formats";
import { AnyCard } from "../../kit/cards/AnyCard";
import { CardBack } from "../../kit/cards/Card";
import { WithGuides } from "../../kit/cards/guides";
import { cardCounts } from "../../kit/rulebook/draft";
import { companionPath, printPath, rulebookPath } from "../../kit/rulebook/links";
import { OpenDialog } from "../../kit/rulebook/OpenDialog";
import { Page } from "../../kit/shell/Page";
import { PiecesCredit } from "../../kit/shell/PiecesCredit";
import { rulesClockText } from "../../kit/words/names";
import { Button, LinkButton } from "../../ui/Button";
import { PageHeading } from "../../ui/PageHeading";
import { Loading, Problem } from "../../ui/states";
import { classes } from "../../ui/text";
import { listTables } from "./api";
import { NewTable } from "./NewTable";
import { TitleRow } from "./TitleRow";
import { BackToTable, YourTables } from "./YourTables";
import css from "./CompanionPage.module.css";

function Tool({
  title,
  picture,
  children,
}: {
  title: string;
  picture: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <li class={css.aid}>
      <div class={css.picture} aria-hidden="true">
        {picture}
      </div>
      <div class={css.words}>
        <h2>{title}</h2>
        {children}
      </div>
    </li>
  );
}

function Tools({ book }: { book: RuleBook }) {
  const { rules, code } = book;
  const [opening, setOpening] = useState(false);
  const names = cardCounts(rules).map(({ name }) => name);
  const card = (name: string) => <AnyCard key={name} rules={rules} name={name} />;
  const backs = [0, 1, 2].map((n) => <CardBack key={n} />);
  return (
    <ul class={css.aids}>
      <Tool
        title={t("companion.cards-on-your")}
        picture={<div class={css.fan}>{rules.deck ? names.slice(-4, -1).map(card) : backs}</div>}
      >
        <p>{sentences(t("companion.deck-chess-with"), !rules.deck && t("companion.these-rules-no"))}</p>
        {rules.deck ? (
          <Button variant="primary" icon={Smartphone} onClick={() => setOpening(true)}>
            {t("companion.open-a-table")}
          </Button>
        ) : (
          <LinkButton href={companionPath(rules.advanced ? "advanced-deck" : "deck")}>
            {t("companion.try-deck-chess")}
          </LinkButton>
        )}
        {opening && <NewTable book={book} onClose={() => setOpening(false)} />}
      </Tool>
      <Tool
        title={t("companion.chess-clock")}
        picture={
          <div class={css.clock}>
            <span>4:32</span>
            <span>5:00</span>
          </div>
        }
      >
        <p>
          {sentences(
            t("companion.one-phone-beside"),
            rules.clock ? sentence(rulesClockText(rules)) : t("companion.any-time-increment"),
          )}
        </p>
        <LinkButton
          variant="primary"
          icon={Timer}
          href={
            rules.clock
              ? `/clock?${new URLSearchParams({ clock: rules.clock, black: rules.clock_black ?? "" })}`
              : "/clock"
          }
        >
          {t("companion.open-the-clock")}
        </LinkButton>
      </Tool>
      <Tool
        title={t("companion.print-and-play")}
        picture={<div class={css.sheet}>{names.length > 0 ? names.slice(0, 9).map(card) : <p />}</div>}
      >
        <p>{t("companion.setup-one-page")}</p>
        <LinkButton variant="primary" icon={Printer} href={printPath(code)}>
          {t("companion.see-the-kit")}
        </LinkButton>
      </Tool>
    </ul>
  );
}

/** The presets, after this browser's own rule sets. */
async function loadChoices() {
  const [saved, presets] = await Promise.all([loadSavedSets(), loadPresets()]);
  return [...saved.map((sheet) => ({ ...sheet, name: sheet.id })), ...presets];
}

/** The three aids for a game on a real board, set up for one rule set. */
export default function CompanionPage() {
  const { query, route } = useLocation();
  const code = query.rules || "deck";
  const { value: book, error } = useLoad(code, (signal) => loadBook(code, signal));
  const choices = useLoad("choices", loadChoices);
  const listed = useLoad("tables", listTables);
  const tables = listed.value?.companions ?? [];
  const [choosing, setChoosing] = useState(false);
  return (
    <Page title={t("companion.real-board")} class={css.root}>
      <PageHeading class={css.intro} title={t("companion.play-on-real")} lead={t("companion.you-move-wooden")}>
        <BackToTable tables={tables} />
      </PageHeading>
      <TitleRow button={<Button onClick={() => setChoosing(true)}>{t("companion.change")}</Button>}>
        <span class="hint">{t("companion.your-rules")}</span>
        {book ? (
          <a class={classes("stretched", css.rules)} href={rulebookPath(book.code)}>
            {book.title}
          </a>
        ) : (
          <b class={css.rules}>…</b>
        )}
      </TitleRow>
      {book ? (
        <WithGuides of={book}>
          <Tools key={code} book={book} />
        </WithGuides>
      ) : error ? (
        <Problem error={error} />
      ) : (
        <Loading />
      )}
      <YourTables tables={tables} onChange={listed.reload} />
      <PiecesCredit />
      {choosing && (
        <OpenDialog
          title={t("companion.choose-the-rules")}
          presets={choices.value}
          onOpen={(sheet) => route(companionPath(sheet.code), true)}
          onClose={() => setChoosing(false)}
        />
      )}
    </Page>
  );
}
