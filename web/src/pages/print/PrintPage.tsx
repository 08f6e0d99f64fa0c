import { Printer } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { loadBook, loadLinks, type RuleBook, type RuleLinks } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { rich, t } from "../../i18n";
import { sentence } from "../../i18n/formats";
import { WithGuides } from "../../kit/cards/guides";
import { cardCounts } from "../../kit/rulebook/draft";
import { companionPath, rulebookPath } from "../../kit/rulebook/links";
import { LocalOnlyNote } from "../../kit/shell/LocalOnlyNote";
import { Page, Pending } from "../../kit/shell/Page";
import { Button } from "../../ui/Button";
import { bind, Segmented, Switch } from "../../ui/fields";
import { Note } from "../../ui/states";
import { stored } from "../../ui/stored";
import { classes } from "../../ui/text";
import { BoardSheet, PocketSheet } from "./BoardSheets";
import { CardSheets, cardsPerSheet, SuitSheets } from "./CardSheets";
import { cutoutsOf, hasOwnBoard, suitCodes, sum } from "./contents";
import { fitCards, fitPage } from "./fit";
import { ReferenceSheet } from "./ReferenceSheet";
import { SetupSheet } from "./SetupSheet";
import { TokenSheets, tokensPerSheet } from "./TokenSheets";
import css from "./PrintPage.module.css";

const usesLetter = /-(US|CA|MX|PH|CL|CO)$/.test(navigator.language);
const paper = stored<"a4" | "letter">("paper", usesLetter ? "letter" : "a4");
const saveInk = stored("thrifty", false);

/** In CSS pixels. */
const paperWidths = { a4: (210 * 96) / 25.4, letter: 8.5 * 96 };

/** Text is fitted by measuring it, so the fonts must be there first. */
async function loadKit(code: string, signal: AbortSignal) {
  const fonts = ["1em Figtree", "600 1em Fraunces"].map((font) => document.fonts.load(font).catch(() => undefined));
  const [book, links] = await Promise.all([loadBook(code, signal), loadLinks(code), ...fonts]);
  return { book, links };
}

/** Fits the text of the sheets in an element, and scales their preview to its columns. */
function useSheets() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const kit = ref.current;
    if (!kit) return;
    for (const page of kit.querySelectorAll<HTMLElement>("[data-fit]")) fitPage(page);
    fitCards(kit);
    const scale = () => {
      const column = Number.parseFloat(getComputedStyle(kit).gridTemplateColumns);
      if (column > 0) kit.style.setProperty("--scale", String(column / paperWidths[paper.value]));
    };
    scale();
    // Scaling changes the height, which Firefox and Safari report as an error if it happens within the observer's call.
    const observer = new ResizeObserver(() => requestAnimationFrame(scale));
    observer.observe(kit);
    return () => observer.disconnect();
  });
  return ref;
}

function Kit({ book, links }: { book: RuleBook; links: RuleLinks }) {
  const { rules } = book;
  const [parts, setParts] = useState({
    words: true,
    board: true,
    pockets: true,
    cards: true,
    suits: false,
    tokens: true,
    backs: false,
  });
  const kit = useSheets();

  const [tokens, cutouts] = [sum(book.book.tokens), sum(cutoutsOf(book))];
  const totals = {
    cards: sum(cardCounts(rules)),
    suits: rules.deck?.suits ? suitCodes.length : 0,
    tokens: tokens + cutouts,
  };
  const sheetsOf = (part: keyof typeof totals) =>
    parts[part] ? Math.ceil(totals[part] / (part === "tokens" ? tokensPerSheet : cardsPerSheet)) : 0;
  const cardSheets = sheetsOf("cards") + sheetsOf("suits");
  const toCut = cardSheets + sheetsOf("tokens");
  const [board, pockets] = [hasOwnBoard(book), rules.chess.drops];
  const extras = totals.cards + totals.tokens > 0 || board;
  const pages =
    (parts.words ? 2 : 0) +
    Number(board && parts.board) +
    Number(pockets && parts.pockets) +
    toCut +
    (parts.backs ? cardSheets : 0);

  const part = (key: keyof typeof parts, label: string, help: string) => (
    <Switch label={label} help={help} value={parts[key]} onChange={(on) => setParts({ ...parts, [key]: on })} />
  );
  return (
    <>
      <div class={classes("stack", css.controls)}>
        <div>
          <h1>{t("print.print-and-play")}</h1>
          <a class="text-button" href={rulebookPath(book.code)}>
            {book.title}
          </a>
        </div>
        {rules.chess.fog && (
          <Note tone="warning">
            <b>{sentence(t("print.fog-title"))}</b> {t("print.fog")}
          </Note>
        )}
        <div class={classes("panel stack", css.options)}>
          <Segmented
            label={t("print.paper")}
            options={[
              { value: "a4", label: "A4" },
              { value: "letter", label: t("print.letter-paper") },
            ]}
            {...bind(paper)}
          />
          {extras && part("words", t("print.setup-and-reference"), t("print.a-page-each"))}
          {board && part("board", t("print.board"), t("print.one-page"))}
          {pockets && part("pockets", t("print.pockets"), t("print.one-page"))}
          {totals.cards > 0 &&
            part("cards", t("print.card-cards", { cards: totals.cards }), t("print.piles-both-starting"))}
          {totals.suits > 0 && part("suits", t("print.52-suit-cards"), t("print.any-pack-will"))}
          {totals.tokens > 0 &&
            part(
              "tokens",
              t("print.tokens-label", { tokens, cutouts, both: String(tokens > 0 && cutouts > 0) }),
              t("print.tokens-help", { cutouts }),
            )}
          {totals.cards > 0 && part("backs", t("print.card-backs"), t("print.print-on-both"))}
          {extras && <Switch label={t("print.save-ink")} help={t("print.outlines-in-place")} {...bind(saveInk)} />}
          <Button variant="primary" icon={Printer} disabled={pages === 0} onClick={() => print()}>
            {t("print.print-page-pages", { pages })}
          </Button>
          <p class="hint">{t("print.keep-scale-at")}</p>
        </div>
        {!links.shareable && parts.words && <LocalOnlyNote title={t("share.code-only-here")} />}
        {rules.deck && (
          <p class="hint">
            {rich("print.no-printer-two", { link: (text) => <a href={companionPath(book.code)}>{text}</a> })}
          </p>
        )}
      </div>
      <div ref={kit} class={css.kit} data-paper={paper.value} data-save-ink={saveInk.value || undefined}>
        {parts.words && <SetupSheet book={book} cutouts={totals.cards + totals.tokens > 0} />}
        {parts.words && <ReferenceSheet book={book} link={links.scannable} />}
        {board && parts.board && <BoardSheet book={book} />}
        {pockets && parts.pockets && <PocketSheet book={book} />}
        {parts.cards && <CardSheets book={book} backs={parts.backs} />}
        {sheetsOf("suits") > 0 && <SuitSheets backs={parts.backs} />}
        {parts.tokens && <TokenSheets book={book} />}
      </div>
    </>
  );
}

/** Any rule set as paper. The preview is the very pages that print. */
export default function PrintPage() {
  const code = useRoute().params.code ?? "";
  const { value, ...load } = useLoad(code, (signal) => loadKit(code, signal));
  if (!value) return <Pending title={t("print.print-and-play")} failed={t("print.these-rules-cant")} load={load} />;
  return (
    <Page title={t("print.title-print-play", { title: value.book.title })} class={css.root}>
      <WithGuides of={value.book}>
        <Kit key={code} {...value} />
      </WithGuides>
    </Page>
  );
}
