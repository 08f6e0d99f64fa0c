import { api, reply } from "../../api/http";
import type { Schemas } from "../../api/types";

export type Profile = Schemas["Profile"];

export const readProfile = () => reply(api.GET("/api/v1/profile"));

/** Returns what is now kept. It is refused if the device has moved to another profile. */
export const saveItem = (profile: string, name: string, value: unknown) =>
  reply(api.PUT("/api/v1/profile/items/{name}", { params: { path: { name }, query: { profile } }, body: { value } }));
