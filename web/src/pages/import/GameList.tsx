import { Download } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PgnEntry, PgnFile } from "../../api/pgn";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { savePgn } from "../../ui/download";
import { Switch } from "../../ui/fields";
import { Note } from "../../ui/states";
import { GameRow } from "./GameRow";
import css from "./GameList.module.css";

const pageSize = 20;

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function mentions(entry: PgnEntry, search: string): boolean {
  const tags = plain(Object.values(entry.tags).join(" "));
  return plain(search)
    .split(/\s+/)
    .every((word) => tags.includes(word));
}

/** A file's games, sound and faulty, to pick one from. */
export function GameList({ name, file }: { name: string; file: PgnFile }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const [search, setSearch] = useState("");
  const [onlyFaulty, setOnlyFaulty] = useState(false);
  const [shown, setShown] = useState(pageSize);
  useEffect(() => heading.current?.focus(), []);

  const faulty = file.games.filter((entry) => entry.fault);
  const sound = file.games.filter((entry) => !entry.fault);
  const doubtful = sound.filter((entry) => entry.warnings?.length);
  const marked = file.games.filter((entry) => entry.fault || entry.warnings?.length);
  const found = (onlyFaulty ? marked : file.games).filter((entry) => !search || mentions(entry, search));
  const long = file.games.length > 5;

  return (
    <section class="stack">
      <h2 ref={heading} tabIndex={-1}>
        {t("import.found", { games: file.games.length, name, faulty: faulty.length })}
      </h2>
      {doubtful.length > 0 && <Note tone="warning">{t("import.doubtful", { games: doubtful.length })}</Note>}
      {file.more && <Note tone="warning">{t("import.more")}</Note>}
      {long && (
        <input
          type="search"
          aria-label={t("import.search")}
          placeholder={t("import.search-help")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {long && marked.length > 0 && (
        <Switch label={t("import.only-faults")} value={onlyFaulty} onChange={setOnlyFaulty} />
      )}
      <ul class={css.games}>
        {found.slice(0, shown).map((entry) => (
          <GameRow key={entry.number} entry={entry} />
        ))}
      </ul>
      {found.length === 0 && <p class="muted">{t("import.none-found")}</p>}
      <div class="row">
        {found.length > shown && (
          <Button onClick={() => setShown(shown + 5 * pageSize)}>
            {t("import.show-more", { left: found.length - shown })}
          </Button>
        )}
        {sound.length > 0 && (
          <Button icon={Download} onClick={() => savePgn("games", sound.map((entry) => entry.pgn).join(""))}>
            {t(faulty.length > 0 ? "import.download-sound" : "import.download", { games: sound.length })}
          </Button>
        )}
      </div>
    </section>
  );
}
