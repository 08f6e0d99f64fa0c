import type { Club } from "../../api/clubs";
import type { Changes } from "../../kit/club/changes";

/** What each part of a club's page is given. */
export interface Part extends Changes {
  club: Club;
}

export const memberName = ({ members }: Club, member: number | undefined) =>
  members.find(({ number }) => number === member)?.name ?? "";
