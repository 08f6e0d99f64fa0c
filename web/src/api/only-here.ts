import { isKept, isOfflineId } from "./reach";

/** Whether the path of a page names a game or a lab run that is on the device, where nobody else can open it. */
export async function isOnlyHere(path: string): Promise<boolean> {
  const [, page, id = ""] = /^\/(g|lab)\/(\w+)/.exec(path) ?? [];
  if (!isKept() || !isOfflineId(id)) return false;
  return (await import("./device/route")).isOnDevice(page === "g" ? "games" : "lab/runs", id);
}
