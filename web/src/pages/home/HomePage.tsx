import { GraduationCap, PencilRuler, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isSite } from "../../api/address";
import { away } from "../../api/reach";
import { loadSavedSets } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { rich, t } from "../../i18n";
import { WithPieces } from "../../kit/board/pieceSet";
import { BoardUnder } from "../../kit/rulebook/BoardUnder";
import { GamePicture } from "../../kit/setup/GamePicture";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { Page } from "../../kit/shell/Page";
import { PiecesCredit } from "../../kit/shell/PiecesCredit";
import { games } from "../../kit/words/games";
import { LinkButton } from "../../ui/Button";
import { PageHeading } from "../../ui/PageHeading";
import { Note } from "../../ui/states";
import { ProfileNote } from "./ProfileNote";
import { gallery } from "./presets";
import { Setup, useEarlySetup } from "./Setup";
import { GalleryTile, ScenePicture, Shelf } from "./Shelf";
import { YourGames } from "./YourGames";
import css from "./HomePage.module.css";

/** The games on offer and this profile's own. At /play?rules=… it opens with the setup for those rules. */
export default function HomePage() {
  const { path, query, route } = useLocation();
  const [picked, setPicked] = useState<{ rules: string; title: string }>();
  const rules = picked?.rules ?? (path === "/play" ? query.rules || "chess" : undefined);

  useEarlySetup();
  const saved = useLoad("saved", loadSavedSets).value ?? [];
  const opener = (rules: string, title: string) => (
    <button type="button" class="stretched" aria-haspopup="dialog" onClick={() => setPicked({ rules, title })}>
      {title}
    </button>
  );

  return (
    <Page title="" class={css.root}>
      <PageHeading
        class={css.intro}
        title={t("home.chess-by-your")}
        lead={isSite ? t("offline.site-lead") : t("home.play-computer-friend")}
      >
        <div class="row">
          <LinkButton icon={GraduationCap} href="/learn">
            {t("home.new-learn-by")}
          </LinkButton>
          {!isSite && (
            <LinkButton icon={Users} href="/clubs">
              {t("clubs.title")}
            </LinkButton>
          )}
        </div>
      </PageHeading>

      <ul class={css.games}>
        {(["chess", "advanced", "deck"] as const).map((base) => (
          <li key={base} class={css.game}>
            <GamePicture class={css.picture} base={base} />
            <div>
              <h2>{opener(base, games[base].name)}</h2>
              <p>{games[base].pitch}</p>
            </div>
          </li>
        ))}
      </ul>

      {away.value && <Note>{t("offline.away")}</Note>}
      <ProfileNote />
      <YourGames />

      {saved.length > 0 && (
        <Shelf title={t("home.your-rules")}>
          {saved.slice(0, 4).map(({ id, code, title, game, pieces, rules, board }) => (
            <GalleryTile
              key={id}
              sentence={t("home.your-rules-game", { game })}
              picture={
                <WithPieces pieces={pieces}>
                  <BoardUnder rules={rules} board={board} />
                </WithPieces>
              }
            >
              {opener(code, title)}
            </GalleryTile>
          ))}
        </Shelf>
      )}

      {gallery.map((group) => (
        <Shelf key={group.title} title={group.title} lead={group.lead}>
          {group.tiles.map(([preset, title, sentence, scene]) => (
            <GalleryTile key={preset} sentence={sentence} picture={<ScenePicture {...scene} />}>
              {opener(preset, title)}
            </GalleryTile>
          ))}
          {group === gallery.at(-1) && (
            <GalleryTile sentence={t("home.mix-any-these")} picture={<PencilRuler size={36} />}>
              <a class="plain-link stretched" href="/rules/edit">
                {t("home.make-your-own")}
              </a>
            </GalleryTile>
          )}
        </Shelf>
      ))}

      <p class="muted">{rich("home.game-in-pgn", { link: (text) => <a href="/import">{text}</a> })}</p>

      <div class={css.credits}>
        <AdvancedCredit />
        <PiecesCredit />
      </div>
      {rules && (
        <Setup
          key={rules}
          rules={rules}
          title={picked?.title}
          onClose={() => (picked ? setPicked(undefined) : route("/", true))}
        />
      )}
    </Page>
  );
}
