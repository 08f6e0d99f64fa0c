import { Settings2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { IconButton } from "../ui/Button";
import { Settings } from "./Settings";

const links = [
  { href: "/", label: "Play" },
  { href: "/learn", label: "Learn" },
  { href: "/rules", label: "Rules" },
  { href: "/lab", label: "Lab" },
  { href: "/companion", label: "Real board" },
];

export function Header() {
  const { path } = useLocation();
  const [settings, setSettings] = useState(false);
  const isHere = (href: string) => path === href || path.startsWith(`${href}/`);
  return (
    <header class="header">
      <a class="brand" href="/" aria-label="Houserook, home">
        <img src="/icon.svg" alt="" width="30" height="30" />
        <span>Houserook</span>
      </a>
      <nav aria-label="Main">
        {links.map(({ href, label }) => (
          <a key={href} href={href} aria-current={isHere(href) ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <IconButton icon={Settings2} label="Settings" onClick={() => setSettings(true)} />
      {settings && <Settings onClose={() => setSettings(false)} />}
    </header>
  );
}
