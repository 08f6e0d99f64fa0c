import { about, api, reply } from "../../api/http";
import type { Profile } from "../../kit/profile/api";
import { moveDevice } from "../../kit/profile/sync";

export const makeCode = () => reply(api.POST("/api/v1/profile/code"));

export const makePhrase = () => reply(api.POST("/api/v1/profile/phrase"));

export const removeDevice = (id: string) => reply(api.DELETE("/api/v1/profile/devices/{id}", about(id)));

/** A child with a card goes straight to their club. */
const firstPage = ({ holdings, clubs }: Profile) => (holdings.card && clubs[0] ? `/c/${clubs[0].id}` : "/");

/** What to do with all that the device's profile has. */
export type Belongings = "bring" | "leave" | "abandon";

export function signIn(secret: string, belongings: Belongings) {
  const body = { secret, merge: belongings === "bring", abandon: belongings === "abandon" };
  const request = () => reply(api.POST("/api/v1/profile/sign-in", { body }));
  return moveDevice(body.merge ? "join" : "switch", request, firstPage);
}

export const leave = (abandon: boolean) =>
  moveDevice(
    "switch",
    () => reply(api.POST("/api/v1/profile/leave", { body: { abandon } })),
    () => "/sign-in",
  );

export const deleteProfile = () =>
  moveDevice(
    "switch",
    () => reply(api.DELETE("/api/v1/profile")),
    () => "/",
  );
