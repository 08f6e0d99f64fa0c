import { useState } from "preact/hooks";
import type { Wall } from "../../api/clubs";
import { usePoll } from "../../api/usePoll";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { useChange } from "../../ui/useChange";
import { LiveBoard } from "./LiveBoard";
import { Section } from "./Section";
import css from "./LiveGames.module.css";

/** How many boards are shown at first, and the most that the server gives. */
const [atFirst, most] = [24, 500];

interface LiveGamesProps {
  id: string;
  read: (id: string, limit: number, signal: AbortSignal) => Promise<Wall>;
}

/** The wall of a club's or a tournament's games in play. Show it only while there are some, since it keeps asking. */
export function LiveGames({ id, read }: LiveGamesProps) {
  const [limit, setLimit] = useState(atFirst);
  const { value: wall, received, reload } = usePoll(id, 2000, (signal) => read(id, limit, signal));
  useChange(limit, reload);
  if (!wall?.games.length) return null;
  return (
    <Section title={t("clubs.in-play")}>
      <ul class={css.root}>
        {wall.games.map((game) => (
          <li key={game.id}>
            <LiveBoard game={game} received={received} />
          </li>
        ))}
      </ul>
      {wall.more > 0 && limit < most && (
        <Button onClick={() => setLimit(most)}>{t("clubs.show-more", { more: wall.more })}</Button>
      )}
    </Section>
  );
}
