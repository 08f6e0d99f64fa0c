import type { Tournament } from "../../api/tournaments";
import type { Changes } from "../../kit/club/changes";

/** What each part of a tournament's page is given. */
export interface Part extends Changes {
  tournament: Tournament;
}
