import {
  ArrowUpDown,
  Ban,
  BookOpen,
  Flag,
  GraduationCap,
  Handshake,
  type LucideIcon,
  Menu,
  MessageSquare,
  ScrollText,
  Share2,
  Undo2,
} from "lucide-preact";
import { t } from "../../../i18n";
import { Button, IconButton } from "../../../ui/Button";
import { answer } from "../state/requests";
import type { Panel, Table } from "../state/table";
import { hasChat, Unread } from "./MovesAndChat";
import css from "./Menu.module.css";

interface Command {
  label: string;
  /** One word, for the toolbar. */
  word: string;
  icon: LucideIcon;
  run: () => void;
  disabled?: boolean;
}

/** What can be asked of the table, beyond playing. */
export function commands(table: Table): Command[] {
  const { can, opponent, cards, in_fog, status, occasion } = table.view;
  const casual = !occasion?.tournament;
  const open = (panel: Panel) => () => (table.panel.value = panel);
  const playing = table.seat !== undefined && status !== "over";
  const all: (Command | false)[] = [
    { label: t("table.rules-game"), word: t("table.rules"), icon: BookOpen, run: open("rules") },
    {
      label: t("table.flip-the-board"),
      word: t("table.flip"),
      icon: ArrowUpDown,
      run: () => table.flip(),
    },
    {
      label: t("table.share"),
      word: t("table.share"),
      icon: Share2,
      run: open(status === "waiting" && table.invite ? "invite" : "share"),
    },
    playing &&
      casual &&
      opponent === "computer" && {
        label: t("table.coach"),
        word: t("table.coach"),
        icon: GraduationCap,
        run: open("coach"),
      },
    playing &&
      opponent === "friend" &&
      casual &&
      !cards &&
      !in_fog && {
        label: t("table.ask-takeback"),
        word: t("table.takeback"),
        icon: Undo2,
        run: () => answer(table, "takeback", "offer"),
        disabled: !can.takeback && !can.undo,
      },
    playing && {
      label: opponent === "here" ? t("table.agree-a-draw") : t("table.offer-a-draw"),
      word: t("table.draw-word"),
      icon: Handshake,
      run: open("draw"),
      disabled: !can.draw,
    },
    playing &&
      (can.abort
        ? { label: t("table.abort-the-game"), word: t("table.abort"), icon: Ban, run: open("abort") }
        : {
            label: t("table.resign"),
            word: t("table.resign"),
            icon: Flag,
            run: open("resign"),
            disabled: !can.resign,
          }),
  ];
  return all.filter((command) => command !== false);
}

export function Toolbar({ table }: { table: Table }) {
  return (
    <div class={css.toolbar}>
      {commands(table).map(({ label, word, icon, run, disabled }) => (
        <Button key={word} variant="quiet" icon={icon} title={label} disabled={disabled} onClick={run}>
          {word}
        </Button>
      ))}
    </div>
  );
}

export function MenuButton({ table }: { table: Table }) {
  return <IconButton icon={Menu} label={t("table.menu")} onClick={() => (table.panel.value = "menu")} />;
}

export function MovesButton({ table }: { table: Table }) {
  const chat = hasChat(table);
  const { unread } = table.messages;
  return (
    <IconButton
      icon={chat && !table.view.cards ? MessageSquare : ScrollText}
      label={chat ? t("table.moves-and-chat", { unread }) : t("table.moves")}
      onClick={() => (table.panel.value = "moves")}
    >
      <Unread table={table} class={css.unread} />
    </IconButton>
  );
}
