import { stored } from "../ui/stored";

/** Whether the coach sits in on this browser's games against the computer. */
export const coachOn = stored("coach", false);
