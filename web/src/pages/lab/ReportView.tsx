import { BookOpen, CircleCheck, CircleDot, FlaskConical, Pencil, TriangleAlert } from "lucide-preact";
import { loadBook } from "../../api/rules";
import { inEnglish, language, t } from "../../i18n";
import { ChangeList } from "../../kit/rulebook/Changes";
import { editPath, labPath, rulebookPath } from "../../kit/rulebook/links";
import { PlayButton } from "../../kit/setup/PlayButton";
import { LinkButton } from "../../ui/Button";
import { classes } from "../../ui/text";
import type { Finding, Report, Row, Side } from "./api";
import { ChartPanel } from "./charts/ChartPanel";
import { Samples } from "./Samples";
import { games, kinds } from "./words";
import { YourCards } from "./YourCards";
import css from "./ReportView.module.css";

const toneIcons = { good: CircleCheck, note: CircleDot, warning: TriangleAlert };

function Findings({ findings, live }: { findings: Finding[]; live: boolean }) {
  return (
    <section class="panel stack" aria-labelledby="lab-findings">
      <h2 id="lab-findings">{live ? t("lab.so-far") : t("lab.what-lab-found")}</h2>
      <ul class={css.findings} {...inEnglish}>
        {findings.map(({ tone, text, evidence }) => {
          const Icon = toneIcons[tone];
          return (
            <li key={text} data-tone={tone}>
              <Icon size={20} aria-hidden="true" />
              <p>
                <strong>{text}</strong>
                <span class="hint">{evidence}</span>
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Headline({ rows }: { rows: Row[] }) {
  return (
    <dl class={css.headline}>
      {rows.map(({ label, cells: [cell] }) => (
        <div key={label} class="panel">
          <dt class="small">{label}</dt>
          <dd>
            <strong>{cell?.text}</strong>
            <span class="hint">{cell?.interval}</span>
            <span class="hint">{games(cell?.games ?? 0)}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What to do about the findings: the rules as they were played, to change, try or study further. */
function NextSteps({ side: { code, changes } }: { side: Side }) {
  return (
    <section class="panel stack" aria-label={t("lab.these-rules")}>
      {changes.length > 0 && (
        <div {...inEnglish}>
          <ChangeList changes={changes} />
        </div>
      )}
      <div class={classes("row", css.next)}>
        <PlayButton settle={() => loadBook(code)} />
        <LinkButton icon={Pencil} href={editPath(code)}>
          {t("lab.change-a-rule")}
        </LinkButton>
        {(["compare", "sweep", "balance"] as const).map((kind) => (
          <LinkButton key={kind} icon={kinds[kind].icon} href={labPath(code, kind)}>
            {kinds[kind].label}
          </LinkButton>
        ))}
      </div>
    </section>
  );
}

/** The change that a search came to, in words. */
function Winner({ code, confirmed, sides }: { code: string; confirmed: boolean; sides: Side[] }) {
  const [before, after] = sides;
  const news = after?.changes.filter(({ text }) => !before?.changes.some((old) => old.text === text)) ?? [];
  return (
    <section class={classes("panel stack", confirmed && css.winner)} aria-labelledby="lab-winner">
      <h2 id="lab-winner">{confirmed ? t("lab.the-balanced-rules") : t("lab.best-rules-found")}</h2>
      {news.length > 0 && (
        <div {...inEnglish}>
          <ChangeList changes={news} />
        </div>
      )}
      <div class={classes("row", css.next)}>
        <PlayButton settle={() => loadBook(code)} />
        <LinkButton icon={BookOpen} href={rulebookPath(code)}>
          {t("lab.read-or-share")}
        </LinkButton>
        <LinkButton icon={Pencil} href={editPath(code)}>
          {t("lab.edit")}
        </LinkButton>
        <LinkButton icon={FlaskConical} href={labPath(code)}>
          {t("lab.full-report")}
        </LinkButton>
        {!confirmed && before && (
          <LinkButton icon={kinds.balance.icon} href={labPath(before.code, "balance")}>
            {t("lab.search-again")}
          </LinkButton>
        )}
      </div>
    </section>
  );
}

function Method({ report: { sides, method } }: { report: Report }) {
  return (
    <section class="panel stack" aria-labelledby="lab-method">
      <h2 id="lab-method">{t("lab.rules-method")}</h2>
      <ul class={css.sides} {...inEnglish}>
        {sides.map(({ name, code, changes }) => (
          <li key={name}>
            <a class="text-button" href={rulebookPath(code)}>
              {name}
            </a>
            {changes.length > 0 ? (
              <ChangeList changes={changes} />
            ) : (
              <p class="small" lang={language}>
                {t("lab.no-house-rules")}
              </p>
            )}
          </li>
        ))}
      </ul>
      <p class="hint" {...inEnglish}>
        {method}
      </p>
    </section>
  );
}

/** Sentences first, then charts, then games. */
export function ReportView({ report, live }: { report: Report; live: boolean }) {
  const { findings, headline, charts, balance, sides } = report;
  const only = sides.length === 1 ? sides[0] : undefined;
  return (
    <>
      {findings.length > 0 && <Findings findings={findings} live={live} />}
      {balance?.code && !live && <Winner code={balance.code} confirmed={balance.confirmed} sides={sides} />}
      {only && !live && !balance?.code && <NextSteps side={only} />}
      {headline.length > 0 && (
        <div {...inEnglish}>
          <Headline rows={headline} />
        </div>
      )}
      <YourCards report={report} />
      <div class={css.charts} {...inEnglish}>
        {charts.map((chart) => (
          <ChartPanel key={chart.id} chart={chart} />
        ))}
      </div>
      {report.samples.length > 0 && <Samples report={report} />}
      <Method report={report} />
    </>
  );
}
