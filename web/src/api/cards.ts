/** The server's routes for cards with effects. */

import { api, reply } from "./http";
import type { RuleSet } from "./types";

/** The cards of the presets, and their words. */
export const loadGallery = (signal?: AbortSignal) => reply(api.GET("/api/v1/rules/cards", { signal }));

/** The verdict on some rules with cards of the gallery, or of another rule set. A card brings along those that it names. */
export const addCards = (rules: RuleSet, cards: string[], from?: string) =>
  reply(api.POST("/api/v1/rules/cards/add", { body: { rules, cards, from } }));

/** The start of a game in which both first hands hold a card. */
export const dealWith = (rules: RuleSet, card: string) =>
  reply(api.POST("/api/v1/rules/cards/try", { body: { rules, card } }));
