/** Short names for the types that `npm run api` generates from the OpenAPI document. */

import type { components } from "./schema";

export type Schemas = components["schemas"];

/** The pieces come once, and the page keeps them. */
export type View = Schemas["OpenedView"];
export type FrameView = Schemas["FrameView"];
export type Option = Schemas["Option"];
export type ActionKind = Option["kind"];
export type GameEvent = Schemas["Event"];
export type Earned = Schemas["Earned"];
export type Cards = Schemas["Cards"];
export type CardFace = Schemas["CardFace"];
export type CardChoice = Schemas["CardChoice"];
export type CardNote = Schemas["CardNote"];
/** One thing that a card does: a verb with its value, and any modifiers. */
export type Effect = Record<string, unknown>;
export type Holding = Schemas["Holding"];
export type Private = Schemas["Private"];
export type Players = Schemas["Players"];
export type Clocks = Schemas["Clocks"];
export type AnnotatedMove = Schemas["PGNMove"];
export type RuleSet = Schemas["RuleSet"];
export type PieceLook = Schemas["PieceLook"];
export type PieceGuide = Schemas["PieceGuide"];

export type NewGame = Schemas["NewGame"];
export type Ticket = Schemas["Ticket"];
export type Invitation = Schemas["Invitation"];
export type Listing = Schemas["Listing"];
export type GameList = Schemas["GameList"];
export type Hint = Schemas["Hint"];
export type About = Schemas["About"];

export type ClientFrame = Schemas["ClientFrame"];
export type ServerFrame = Schemas["ServerFrame"];
