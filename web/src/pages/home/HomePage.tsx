import { GraduationCap, PencilRuler } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { loadSavedSets } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { Picture } from "../../kit/board/Picture";
import { GamePicture } from "../../kit/setup/GamePicture";
import { SetupDialog } from "../../kit/setup/SetupDialog";
import { AdvancedCredit, PiecesCredit } from "../../kit/shell/Credit";
import { Page } from "../../kit/shell/Page";
import { games, variants } from "../../kit/words/games";
import { LinkButton } from "../../ui/Button";
import { PageHeading } from "../../ui/PageHeading";
import { YourGames } from "./YourGames";
import css from "./HomePage.module.css";

/** The games on offer and this browser's own. At /play?rules=… it opens with the setup for those rules. */
export default function HomePage() {
  const { path, query, route } = useLocation();
  const [picked, setPicked] = useState<string>();
  const rules = picked ?? (path === "/play" ? query.rules || "chess" : undefined);

  const saved = useLoad("saved", loadSavedSets).value ?? [];
  const own: typeof variants = saved
    .slice(0, 4)
    .map((sheet) => ({ preset: sheet.code, name: sheet.title, pitch: `Your rules for ${sheet.game}` }));

  return (
    <Page title="" class={css.root}>
      <PageHeading
        class={css.intro}
        title="Chess, by your house rules"
        lead="Play the computer, a friend by link, or two at one device. No account needed."
      >
        <LinkButton icon={GraduationCap} href="/learn">
          New to it? Learn by playing
        </LinkButton>
      </PageHeading>

      <ul class={css.games}>
        {(["chess", "advanced", "deck"] as const).map((base) => (
          <li key={base} class={css.game}>
            <GamePicture class={css.picture} base={base} />
            <div>
              <h2>
                <button type="button" class="stretched" aria-haspopup="dialog" onClick={() => setPicked(base)}>
                  {games[base].name}
                </button>
              </h2>
              <p>{games[base].pitch}</p>
            </div>
          </li>
        ))}
      </ul>

      <YourGames />

      <section>
        <h2>More ways to play</h2>
        <ul class={css.variants}>
          {[...own, ...variants].map(({ preset, name, pitch, picture }) => (
            <li key={name + preset}>
              <button type="button" aria-haspopup="dialog" onClick={() => setPicked(preset)}>
                {picture && (
                  <svg class={css.figure} viewBox="0 0 40 40" aria-hidden="true">
                    <Picture name={picture} colour="white" />
                  </svg>
                )}
                <b>{name}</b> <span>{pitch}</span>
              </button>
            </li>
          ))}
          <li>
            <a href="/rules/edit">
              <b>
                <PencilRuler size={16} aria-hidden="true" /> Make your own
              </b>{" "}
              <span>Change any rule, piece or card</span>
            </a>
          </li>
        </ul>
      </section>

      <p class="muted">
        Have a game in a PGN file? <a href="/import">Import a game</a> to step through it here.
      </p>

      <div class={css.credits}>
        <AdvancedCredit />
        <PiecesCredit />
      </div>
      {rules && (
        <SetupDialog key={rules} rules={rules} onClose={() => (picked ? setPicked(undefined) : route("/", true))} />
      )}
    </Page>
  );
}
