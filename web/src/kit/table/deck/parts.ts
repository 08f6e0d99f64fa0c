/** Importing this fills in deckParts. */

import { AnyCard } from "../../cards/AnyCard";
import { deck } from "../deckParts";
import { cardEffect, deckText, seenText, stuckText } from "../words/cards";
import { AnswerActions } from "./AnswerActions";
import { CardOptions } from "./CardOptions";
import { DeckButton } from "./DeckButton";
import { Hand } from "./Hand";
import { Played } from "./Played";
import { Supply } from "./Supply";
import { SupplyDialog } from "./SupplyDialog";
import { TurnActions } from "./TurnActions";

export const parts = {
  AnswerActions,
  AnyCard,
  CardOptions,
  DeckButton,
  Hand,
  Played,
  Supply,
  SupplyDialog,
  TurnActions,
  cardEffect,
  deckText,
  seenText,
  stuckText,
};

Object.assign(deck, parts);
