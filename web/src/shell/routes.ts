import type { ComponentType } from "preact";

type Load = () => Promise<{ default: ComponentType }>;

/** Every page, loaded when it is first opened. A page reads its parameters with useRoute. */
export const routes: Record<string, Load> = {
  "/": () => import("../home/HomePage"),
  // House rules

  // For a real board
};
