import { Menu, Settings2, UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isSite, root } from "../../api/address";
import { t } from "../../i18n";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { nameOf, profile } from "../profile/current";
import { focusHeading } from "./navigation";
import { Settings } from "./Settings";
import css from "./Header.module.css";

/** `under` matches the addresses that belong to each. A narrow header has room for the first two. */
const places = [
  { href: "/", under: /^\/(play)?$/, label: t("shell.play"), about: t("shell.new-game-your") },
  { href: "/learn", under: /^\/learn/, label: t("shell.learn"), about: t("shell.lessons-from-first") },
  { href: "/puzzles", under: /^\/puzzles/, label: t("shell.puzzles"), about: t("shell.find-the-checkmate") },
  { href: "/clubs", under: /^\/(clubs|[ct]\/)/, label: t("shell.clubs"), about: t("shell.classes-and-tournaments") },
  {
    href: "/analysis",
    under: /^\/(analysis|review|import)/,
    label: t("shell.analysis"),
    about: t("shell.any-position-or"),
  },
  { href: "/rules", under: /^\/(rules|r\/)/, label: t("shell.rules"), about: t("shell.make-share-house") },
  { href: "/lab", under: /^\/lab/, label: t("shell.lab"), about: t("shell.see-what-rule") },
  {
    href: "/companion",
    under: /^\/(companion|print|cards)/,
    label: t("shell.real-board"),
    about: t("shell.clock-cards-print"),
  },
].filter(({ href }) => !isSite || href !== "/clubs");

export function Header() {
  const { path } = useLocation();
  const [open, setOpen] = useState<"menu" | "settings">();
  const close = () => setOpen(undefined);
  const name = nameOf(profile.value);
  const links = (described: boolean) =>
    places.map(({ href, under, label, about }) => (
      <a key={href} href={href} aria-current={under.test(path) ? "page" : undefined} onClick={close}>
        <b>{label}</b> {described && <span>{about}</span>}
      </a>
    ));

  return (
    <header class={css.root}>
      <Button class={css.skip} variant="primary" onClick={focusHeading}>
        {t("shell.skip-content")}
      </Button>
      <a class={css.brand} href="/" aria-label={t("shell.houserook-home")}>
        <img src={`${root}icon.svg`} alt="" width="30" height="30" />
        Houserook
      </a>
      <nav aria-label={t("shell.main")}>{links(false)}</nav>
      {!isSite && (
        <a
          class={css.profile}
          href="/profile"
          aria-label={name ? t("profile.named", { name }) : t("profile.title")}
          data-named={name && ""}
        >
          <UserRound size={20} aria-hidden="true" />
          {name && <bdi>{name}</bdi>}
        </a>
      )}
      <IconButton
        class={css.settings}
        icon={Settings2}
        label={t("shell.settings")}
        onClick={() => setOpen("settings")}
      />
      <IconButton class={css.menu} icon={Menu} label={t("shell.all-pages")} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title="Houserook" onClose={close}>
          <nav class={css.places} aria-label={t("shell.all-pages")}>
            {links(true)}
            {!isSite && (
              <a href="/profile" onClick={close}>
                <b>{t("profile.menu")}</b> <span>{t("profile.menu-about")}</span>
              </a>
            )}
            <button type="button" onClick={() => setOpen("settings")}>
              <b>{t("shell.settings")}</b> <span>{t("shell.language-theme-board")}</span>
            </button>
          </nav>
        </Dialog>
      )}
      {open === "settings" && <Settings onClose={close} />}
    </header>
  );
}
