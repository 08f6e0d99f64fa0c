import { useEffect } from "preact/hooks";

/** Browsers offer a wake lock only over HTTPS or on localhost, and a phone on the same Wi-Fi has neither. */
export const hasWakeLock = "wakeLock" in navigator;

/** The next best thing: most phones stay awake while a video plays, even one of two pixels. */
function playVideo(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, ariaHidden: "true" });
  Object.assign(video.style, { position: "fixed", top: "0", width: "2px", opacity: "0.01", pointerEvents: "none" });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  paint();
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  video.play().catch(() => undefined);
  const timer = setInterval(paint, 1000);
  return () => {
    clearInterval(timer);
    video.remove();
  };
}

/** Returns the way to let go. A lock can be refused: on a low battery, or before the first tap. */
async function holdScreen(): Promise<() => void> {
  const lock = hasWakeLock && (await navigator.wakeLock.request("screen").catch(() => undefined));
  return lock ? () => void lock.release() : playVideo();
}

/** Keeps the screen on while `wanted`. It asks again at the first tap, and whenever the page comes back into sight. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let held: Promise<() => void> | undefined;
    const letGo = () => void held?.then((release) => release());
    const renew = () => {
      letGo();
      held = document.hidden ? undefined : holdScreen();
    };
    const listening = new AbortController();
    document.addEventListener("visibilitychange", renew, { signal: listening.signal });
    document.addEventListener("click", renew, { signal: listening.signal, once: true });
    renew();
    return () => {
      listening.abort();
      letGo();
    };
  }, [wanted]);
}
