import { BookOpen, Eye, Flag, Maximize, Pause, Play, ScrollText, Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { checkRules, loadBook } from "../../../api/rules";
import type { RuleSet } from "../../../api/types";
import { useLoad } from "../../../api/useLoad";
import { t } from "../../../i18n";
import { ChangeList } from "../../../kit/rulebook/Changes";
import { Rulebook } from "../../../kit/rulebook/Rulebook";
import { ShareLink } from "../../../kit/shell/ShareLink";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Loading, Note, Problem } from "../../../ui/states";
import { tableAddress } from "../api";
import { toggleFullScreen } from "../screen";
import { EndGame } from "./EndGame";
import { Log } from "./Log";
import { Options } from "./Options";
import type { Table } from "./useTable";

interface Props {
  table: Table;
  onClose: () => void;
}

export function RulesDialog({ rules, onClose }: { rules: RuleSet; onClose: () => void }) {
  const { value, error } = useLoad("book", async () => loadBook((await checkRules(rules)).sheet?.code ?? ""));
  return (
    <Dialog title={t("companion.the-rules")} wide onClose={onClose}>
      {rules.notes && (
        <Note>
          <bdi>{rules.notes}</bdi>
        </Note>
      )}
      {value && value.changes.length > 0 && <ChangeList changes={value.changes} />}
      {value ? <Rulebook sheet={value} /> : error ? <Problem error={error} /> : <Loading />}
    </Dialog>
  );
}

export function MoveSeat({ table: { ticket }, onClose }: Props) {
  return (
    <Dialog title={t("companion.move-your-hand")} onClose={onClose}>
      <p>{t("companion.scan-with-your")}</p>
      <ShareLink label={t("companion.private-link-your")} path={`${tableAddress(ticket.id)}#seat=${ticket.token}`} />
    </Dialog>
  );
}

export function Menu({ table, onClose }: Props) {
  const { view, ticket, can } = table;
  const [page, setPage] = useState<"log" | "rules" | "seat" | "open" | "end">();
  const andClose = (action: () => void) => () => {
    onClose();
    action();
  };

  if (page === "rules") return <RulesDialog rules={view.rules} onClose={onClose} />;
  if (page === "seat") return <MoveSeat table={table} onClose={onClose} />;
  if (page === "end") return <EndGame table={table} onClose={onClose} />;
  if (page) {
    return (
      <Dialog
        key={page}
        title={page === "log" ? t("companion.what-has-happened") : t("companion.show-the-piles")}
        onClose={onClose}
      >
        {page === "log" ? (
          <Log view={view} />
        ) : (
          <>
            <p>{t("companion.third-screen-can")}</p>
            <ShareLink label={t("companion.link-for-onlookers")} path={tableAddress(ticket.id)} />
          </>
        )}
      </Dialog>
    );
  }
  return (
    <Dialog title={t("companion.this-table")} onClose={onClose}>
      <Options>
        <Button icon={ScrollText} onClick={() => setPage("log")}>
          {t("companion.what-has-happened")}
        </Button>
        <Button icon={BookOpen} onClick={() => setPage("rules")}>
          {t("companion.the-rules")}
        </Button>
        {can("table pause") && (
          <Button icon={Pause} onClick={andClose(() => table.act("table pause"))}>
            {t("companion.pause-the-clock")}
          </Button>
        )}
        {can("table resume") && (
          <Button icon={Play} onClick={andClose(() => table.act("table resume"))}>
            {t("companion.resume-the-clock")}
          </Button>
        )}
        {document.fullscreenEnabled && (
          <Button icon={Maximize} onClick={andClose(toggleFullScreen)}>
            {t("companion.full-screen")}
          </Button>
        )}
        <Button icon={Eye} onClick={() => setPage("open")}>
          {t("companion.show-piles-on")}
        </Button>
        {ticket.token && (
          <Button icon={Smartphone} onClick={() => setPage("seat")}>
            {t("companion.move-my-hand")}
          </Button>
        )}
        {can("declare resignation") && (
          <Button icon={Flag} onClick={() => setPage("end")}>
            {t("companion.checkmate-draw-or")}
          </Button>
        )}
      </Options>
    </Dialog>
  );
}
