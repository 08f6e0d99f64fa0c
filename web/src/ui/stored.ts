import { type Signal, signal } from "@preact/signals";

/** Says that this tab has written a key, which the browser tells only the others. */
export const announceStored = (key: string) => globalThis.dispatchEvent?.(new CustomEvent("stored", { detail: key }));

/** A signal that is kept in this browser and shared by its tabs. Where storage is refused, it lasts for the visit. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const key = `houserook.${name}`;
  const read = (): Value => {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
      return value !== null && typeof value === typeof initial ? (value as Value) : initial;
    } catch {
      return initial;
    }
  };

  let known = read();
  const state = signal(known);
  state.subscribe((value) => {
    if (value === known) return;
    known = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
      announceStored(key);
    } catch {
      // Private windows and full disks refuse; the value still lives in the signal.
    }
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== key) return;
    known = read();
    state.value = known;
  });
  return state;
}
