import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { awaited } from "../kit/shell/occasion";

/** Watches for a player's next game, on any page. Its script is fetched during their first. */
export function TournamentCalls() {
  const [loaded, setLoaded] = useState<{ default: ComponentType<{ tournament: string; lead: boolean }> }>();
  const { tournament, at } = awaited.value ?? {};
  useEffect(() => {
    // Without it, the tournament's own page still finds the game.
    if (tournament && !loaded) import("../kit/club/NextGame").then(setLoaded, () => undefined);
  }, [tournament, at]);
  if (!loaded || !tournament || at === "busy") return null;
  return <loaded.default key={`${tournament} ${at}`} tournament={tournament} lead={at === "finished"} />;
}
