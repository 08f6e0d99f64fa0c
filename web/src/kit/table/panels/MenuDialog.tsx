import { ArrowLeft, CircleHelp, House, Settings2, Volume2, VolumeX } from "lucide-preact";
import { t } from "../../../i18n";
import { Button, LinkButton } from "../../../ui/Button";
import { occasionAddress, wayBack } from "../../shell/occasion";
import { sound } from "../../shell/preferences";
import { gameName } from "../../words/names";
import type { Table } from "../state/table";
import { commands } from "./Menu";
import { TableDialog } from "./TableDialog";
import css from "./MenuDialog.module.css";

export function MenuDialog({ table }: { table: Table }) {
  const { view } = table;
  const pick = (run: () => void) => () => {
    table.closePanel();
    run();
  };
  return (
    <TableDialog table={table} title={gameName(view.rules)}>
      {view.spectators > 0 && (
        <p class="muted">{t("table.spectator-spectators-watching", { spectators: view.spectators })}</p>
      )}
      <div class={css.menu}>
        {commands(table).map(({ label, icon, run, disabled }) => (
          <Button key={label} icon={icon} disabled={disabled} onClick={pick(run)}>
            {label}
          </Button>
        ))}
        <PiecesButton table={table} />
        <Button icon={sound.value ? VolumeX : Volume2} onClick={() => (sound.value = !sound.value)}>
          {sound.value ? t("table.mute") : t("table.unmute")}
        </Button>
        <Button icon={Settings2} onClick={() => (table.panel.value = "settings")}>
          {t("table.settings")}
        </Button>
        {view.occasion && (
          <LinkButton icon={ArrowLeft} href={occasionAddress(view.occasion)}>
            {wayBack(view.occasion)}
          </LinkButton>
        )}
        <LinkButton icon={House} href="/">
          {t("table.home")}
        </LinkButton>
      </div>
    </TableDialog>
  );
}

export function PiecesButton({ table }: { table: Table }) {
  return (
    <Button icon={CircleHelp} onClick={() => (table.panel.value = "pieces")}>
      {t("guide.title")}
    </Button>
  );
}
