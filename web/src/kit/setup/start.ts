/** The choices for a new game, kept from one to the next, and the starting of it. */

import { createGame, gameAddress } from "../../api/games";
import { keepAppSoon } from "../../api/keeping";
import type { NewGame, RuleSet } from "../../api/types";
import { stored } from "../../ui/stored";
import { coachOn, nickname } from "../shell/preferences";

export const opponent = stored<NonNullable<NewGame["opponent"]>>("opponent", "computer");
export const colour = stored<NonNullable<NewGame["colour"]>>("colour", "white");
export const level = stored("level", 3);
export const usualClock = stored("game-clock", "");

/** Chooses for someone who comes from the lessons: the gentlest computer, a coach, and all the time in the world. */
export function chooseFirstGame(): void {
  opponent.value = "computer";
  colour.value = "white";
  level.value = 1;
  usualClock.value = "";
  coachOn.value = true;
}

/** Starts a game with the choices as they stand, and returns its address. */
export async function startGame(rules: RuleSet): Promise<string> {
  const here = opponent.value === "here";
  const { id } = await createGame({
    rules,
    opponent: opponent.value,
    colour: here ? undefined : colour.value,
    level: opponent.value === "computer" ? level.value : undefined,
    name: here ? undefined : nickname.value,
  });
  // Whoever plays with nobody far away could as well do so with no connection.
  if (opponent.value !== "friend") keepAppSoon();
  return gameAddress(id);
}
