import "./toast.css";
import { signal } from "@preact/signals";

const message = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a short message for a few seconds, and speaks it. */
export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (message.value = ""), 2500 + 40 * text.length);
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {message.value && <p key={message.value}>{message.value}</p>}
    </div>
  );
}
