import type { HabitNote } from "../../../kit/table/coach";

export const habitNames: Record<HabitNote["habit"], string> = {
  centre: "Fight for the centre",
  develop: "Develop each piece once before moving one twice",
  castle: "Castle early",
  knights: "Knights before bishops",
  queen: "Keep the queen home early on",
  reply: "Ask what the reply will be",
  rooks: "Put rooks on open files",
};
