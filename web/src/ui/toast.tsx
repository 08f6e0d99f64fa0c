import { signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";
import { errorText } from "../api/http";
import css from "./toast.module.css";

const message = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a short message for a few seconds, and speaks it. */
export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (message.value = ""), 2500 + 40 * text.length);
}

export const toastError = (error: unknown) => toast(errorText(error));

/** Where a message can show. A modal dialog hides and silences all behind it, so each has a place, and the latest is used. */
const places = signal<string[]>([]);

export function Toasts() {
  const place = useId();
  useLayoutEffect(() => {
    places.value = [...places.peek(), place];
    return () => {
      places.value = places.peek().filter((other) => other !== place);
    };
  }, []);
  return (
    <div class={css.toasts} aria-live="polite">
      {places.value.at(-1) === place && message.value && <p key={message.value}>{message.value}</p>}
    </div>
  );
}
