import { BookOpen } from "lucide-preact";
import type { RenderableProps } from "preact";
import { errorText } from "../../api/http";
import { describeRules } from "../../api/rules";
import type { RuleSet } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { LinkButton } from "../../ui/Button";
import { Note } from "../../ui/states";
import { classes } from "../../ui/text";
import { AdvancedCredit } from "../shell/Credit";
import { goalText } from "../words/ending";
import { games } from "../words/games";
import { hasRanks } from "../words/names";
import { ChangeList } from "./Changes";
import { rulebookPath } from "./links";
import { OwnPieces } from "./OwnPieces";
import css from "./RulesSummary.module.css";

/** A rule set at a glance: its house rules first, then the game in a few lines, and the way to its whole rulebook. */
export function RulesSummary({ rules, children }: RenderableProps<{ rules: RuleSet }>) {
  const { value: sheet, error } = useLoad("rules", () => describeRules(rules));
  const game = games[rules.base];
  return (
    <div class={classes("stack", css.root)}>
      {error !== undefined && <Note tone="error">{t("rules.house-rules-couldnt", { cause: errorText(error) })}</Note>}
      {sheet && sheet.changes.length > 0 && (
        <section>
          <h2>{t("rules.house-rules")}</h2>
          <ChangeList changes={sheet.changes} />
        </section>
      )}
      {sheet && <OwnPieces sheet={sheet} />}
      {rules.notes && (
        <section>
          <h2>{t("rules.table-customs")}</h2>
          <p class={css.notes} dir="auto">
            {rules.notes}
          </p>
        </section>
      )}
      <section>
        <h2>{t("rules.how-game-goes", { game: game.name })}</h2>
        {[goalText(rules), ...game.basics].map((line) => (
          <p key={line}>{line}</p>
        ))}
      </section>
      {children}
      {sheet && (
        <LinkButton icon={BookOpen} href={rulebookPath(sheet.code)} target="_blank">
          {t("rules.read-whole-rulebook")}
        </LinkButton>
      )}
      {hasRanks(rules) && <AdvancedCredit />}
    </div>
  );
}
