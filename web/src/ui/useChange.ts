import { useEffect, useRef } from "preact/hooks";

/** Runs when a value changes, and not for the one that the component began with. */
export function useChange<Value>(value: Value, run: (before: Value) => void): void {
  const known = useRef(value);
  useEffect(() => {
    const before = known.current;
    known.current = value;
    if (before !== value) run(before);
  }, [value]);
}
