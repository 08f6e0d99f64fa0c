import { CircleCheck, CircleDot, FlaskConical, Pencil, Play, TriangleAlert } from "lucide-preact";
import { ChangeList } from "../rules/Changes";
import { editPath, labPath, playPath, rulebookPath } from "../rules/links";
import { LinkButton } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import type { Finding, Report, Row } from "./api";
import { ChartPanel } from "./charts/ChartPanel";
import { Samples } from "./Samples";
import { games, kinds } from "./words";

const toneIcons = { good: CircleCheck, note: CircleDot, warning: TriangleAlert };

function Findings({ findings, live }: { findings: Finding[]; live: boolean }) {
  return (
    <section class="panel stack" aria-labelledby="lab-findings">
      <h2 id="lab-findings">{live ? "So far" : "What the lab found"}</h2>
      <ul class="plain-list lab-findings">
        {findings.map(({ tone, text, evidence }) => {
          const Icon = toneIcons[tone];
          return (
            <li key={text} class={`lab-${tone}`}>
              <Icon size={20} aria-hidden="true" />
              <p>
                <strong>{text}</strong>
                <span class="small muted">{evidence}</span>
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
    <dl class="lab-headline">
      {rows.map(({ label, cells: [cell] }) => (
        <div key={label} class="panel">
          <dt class="small">{label}</dt>
          <dd>
            <strong>{cell?.text}</strong>
            <span class="small muted">{cell?.interval}</span>
            <span class="small muted">{games(cell?.games ?? 0)}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The rules that a search came to. */
function Winner({ code, confirmed }: { code: string; confirmed: boolean }) {
  return (
    <section class="panel stack lab-winner" aria-labelledby="lab-winner">
      <h2 id="lab-winner">{confirmed ? "The balanced rules" : "The best rules found, unconfirmed"}</h2>
      <CopyField label="The link to these rules" value={location.origin + rulebookPath(code)} />
      <div class="row">
        <LinkButton icon={Play} href={playPath(code)}>
          Play
        </LinkButton>
        <LinkButton icon={Pencil} href={editPath(code)}>
          Edit
        </LinkButton>
        <LinkButton icon={FlaskConical} href={labPath(code)}>
          Full report
        </LinkButton>
      </div>
    </section>
  );
}

function Method({ report: { sides, method } }: { report: Report }) {
  const code = sides.length === 1 ? sides[0]?.code : undefined;
  return (
    <section class="panel stack" aria-labelledby="lab-method">
      <h2 id="lab-method">The rules, and the method</h2>
      <ul class="plain-list lab-sides">
        {sides.map(({ name, code, changes }) => (
          <li key={name}>
            <a class="text-button" href={rulebookPath(code)}>
              {name}
            </a>
            {changes.length > 0 ? <ChangeList changes={changes} /> : <p class="small">No house rules.</p>}
          </li>
        ))}
      </ul>
      <p class="small muted">{method}</p>
      {code && (
        <div class="row">
          <LinkButton icon={Pencil} href={editPath(code)}>
            Change a rule
          </LinkButton>
          {(["compare", "sweep", "balance"] as const).map((kind) => (
            <LinkButton key={kind} icon={kinds[kind].icon} href={labPath(code, kind)}>
              {kinds[kind].label}
            </LinkButton>
          ))}
        </div>
      )}
    </section>
  );
}

/** Sentences first, then charts, then games. */
export function ReportView({ report, live }: { report: Report; live: boolean }) {
  const { findings, headline, charts, balance } = report;
  return (
    <>
      {findings.length > 0 && <Findings findings={findings} live={live} />}
      {balance?.code && !live && <Winner code={balance.code} confirmed={balance.confirmed} />}
      {headline.length > 0 && <Headline rows={headline} />}
      <div class="lab-charts">
        {charts.map((chart) => (
          <ChartPanel key={chart.id} chart={chart} />
        ))}
      </div>
      {report.samples.length > 0 && <Samples report={report} />}
      <Method report={report} />
    </>
  );
}
