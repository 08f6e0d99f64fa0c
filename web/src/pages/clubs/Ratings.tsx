import { useState } from "preact/hooks";
import type { Club } from "../../api/clubs";
import { t } from "../../i18n";
import { Scores } from "../../kit/club/Scores";
import { Section } from "../../kit/club/Section";
import { storedTitle } from "../../kit/words/names";
import { memberName } from "./part";

/** The club's ratings, under one rule set at a time. */
export function Ratings({ club }: { club: Club }) {
  // The ladders come in the order of their last games, so a choice is kept by title: the nth of that name.
  const keys = club.ratings.map(
    ({ title }, place) => `${club.ratings.slice(0, place).filter((other) => other.title === title).length} ${title}`,
  );
  const [chosen, setChosen] = useState("");
  const place = Math.max(0, keys.indexOf(chosen));
  const ladder = club.ratings[place];
  if (!ladder) return null;

  const lines = ladder.members.map(({ member, rating, provisional, games }) => ({
    key: member,
    rank: 1 + ladder.members.findIndex((other) => other.rating === rating),
    name: <bdi>{memberName(club, member)}</bdi>,
    figures: [`${rating}${provisional ? "?" : ""}`, games],
    own: member === club.you.number,
  }));
  return (
    <Section title={t("clubs.ratings")}>
      {keys.length > 1 ? (
        <select
          aria-label={t("clubs.ratings-under")}
          value={keys[place]}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {club.ratings.map(({ title }, each) => (
            <option key={keys[each]} value={keys[each]}>
              {storedTitle(title)}
            </option>
          ))}
        </select>
      ) : (
        <p class="muted">{storedTitle(ladder.title)}</p>
      )}
      <Scores
        label={storedTitle(ladder.title)}
        columns={[{ title: t("clubs.rating") }, { title: t("clubs.games") }]}
        lines={lines}
      />
      {ladder.members.some(({ provisional }) => provisional) && <p class="hint">{t("clubs.provisional")}</p>}
      {club.hide_ratings && <p class="hint">{t("clubs.ratings-hidden")}</p>}
    </Section>
  );
}
