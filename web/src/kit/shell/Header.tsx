import { Menu, Settings2, UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { root } from "../../api/address";
import { t } from "../../i18n";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { nameOf, profile } from "../profile/current";
import { focusHeading } from "./navigation";
import { Settings } from "./Settings";
import css from "./Header.module.css";

/** `under` matches the addresses that belong to each. A narrow header has room for the first two. */
const places = [
  { href: "/", under: /^\/(play)?$/, label: "Play", about: "A new game, and your own" },
  { href: "/learn", under: /^\/learn/, label: "Learn", about: "Lessons, from the first move" },
  { href: "/puzzles", under: /^\/puzzles/, label: "Puzzles", about: "Find the checkmate" },
  { href: "/clubs", under: /^\/(clubs|[ct]\/)/, label: "Clubs", about: "Classes and tournaments" },
  { href: "/analysis", under: /^\/(analysis|review|import)/, label: "Analysis", about: "Any position, or a PGN file" },
  { href: "/rules", under: /^\/(rules|r\/)/, label: "Rules", about: "Make and share house rules" },
  { href: "/lab", under: /^\/lab/, label: "Lab", about: "See what a rule does" },
  { href: "/companion", under: /^\/(companion|print|cards)/, label: "Real board", about: "Clock, cards and print kit" },
];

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
        Skip to the content
      </Button>
      <a class={css.brand} href="/" aria-label="Houserook, home">
        <img src={`${root}icon.svg`} alt="" width="30" height="30" />
        Houserook
      </a>
      <nav aria-label="Main">{links(false)}</nav>
      <a
        class={css.profile}
        href="/profile"
        aria-label={name ? t("profile.named", { name }) : t("profile.title")}
        data-named={name && ""}
      >
        <UserRound size={20} aria-hidden="true" />
        {name && <bdi>{name}</bdi>}
      </a>
      <IconButton class={css.settings} icon={Settings2} label="Settings" onClick={() => setOpen("settings")} />
      <IconButton class={css.menu} icon={Menu} label="All pages" onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title="Houserook" onClose={close}>
          <nav class={css.places} aria-label="All pages">
            {links(true)}
            <a href="/profile" onClick={close}>
              <b>{t("profile.menu")}</b> <span>{t("profile.menu-about")}</span>
            </a>
            <button type="button" onClick={() => setOpen("settings")}>
              <b>Settings</b> <span>Theme, board and sounds</span>
            </button>
          </nav>
        </Dialog>
      )}
      {open === "settings" && <Settings onClose={close} />}
    </header>
  );
}
