import type { Chart } from "../api";

/** How far along a chart's axis a value lies, from 0 to 100. */
export function along({ ticks }: Chart, value: number): number {
  return (100 * value) / (ticks?.at(-1)?.at ?? 1);
}
