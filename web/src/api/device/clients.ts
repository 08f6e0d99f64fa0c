/** The routes of the one and of the other, for code that must say which it means. */

import createClient from "openapi-fetch";
import { language } from "../../i18n";
import type { paths } from "../schema";
import type { Schemas } from "../types";
import { askDevice } from "./link";
import { askServerInTime } from "./server";

type Json<Body> = { responses: { 200: { content: { "application/json": Body } } } };

export interface WaitingGame {
  id: string;
  over: boolean;
  events: number;
  forgotten: boolean;
}

/** The routes of internal/service/device/outbox.go. */
interface OwnPaths {
  "/api/v1/device/games": { get: Json<WaitingGame[]> };
  "/api/v1/device/games/{id}": {
    get: { parameters: { path: { id: string } } } & Json<Schemas["OfflineGame"]>;
    delete: { parameters: { path: { id: string }; query: { events: number } } } & Json<never>;
  };
  "/api/v1/device/rules/{id}": {
    delete: { parameters: { path: { id: string }; query: { updated: string } } } & Json<never>;
  };
}

const headers = { "Accept-Language": language };

export const device = createClient<paths & OwnPaths>({ fetch: askDevice, headers });
export const server = createClient<paths>({ fetch: askServerInTime, headers });
