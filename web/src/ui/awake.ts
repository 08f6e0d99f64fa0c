import { useEffect } from "preact/hooks";

/** Browsers offer a wake lock only over HTTPS or on localhost, and a phone on the same Wi-Fi has neither. */
export const hasWakeLock = "wakeLock" in navigator;

/**
 * The next best thing: phones stay awake while a video plays, even one of two pixels. WebKit counts only a video that
 * has a sound track and isn't muted, so this one plays silence, which a browser allows only from within a tap.
 */
function playVideo(tapped: boolean): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const video = Object.assign(document.createElement("video"), {
    muted: !tapped,
    playsInline: true,
    ariaHidden: "true",
  });
  Object.assign(video.style, { position: "fixed", top: "0", width: "2px", opacity: "0.01", pointerEvents: "none" });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  paint();
  const audio = tapped ? new AudioContext() : undefined;
  const silence = audio?.createMediaStreamDestination().stream.getTracks() ?? [];
  video.srcObject = new MediaStream([...canvas.captureStream().getTracks(), ...silence]);
  document.body.append(video);
  video.play().catch(() => undefined);
  const timer = setInterval(paint, 1000);
  return () => {
    clearInterval(timer);
    video.remove();
    void audio?.close();
  };
}

/** Returns the way to let go. A lock can be refused: on a low battery, or before the first tap. */
async function holdScreen(tapped: boolean): Promise<() => void> {
  const lock = hasWakeLock && (await navigator.wakeLock.request("screen").catch(() => undefined));
  return lock ? () => void lock.release() : playVideo(tapped);
}

/** Keeps the screen on while `wanted`. It asks again whenever the page comes back into sight, and at the next tap. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let held: Promise<() => void> | undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const letGo = () => void held?.then((release) => release());
    const renew = (event?: Event) => {
      const tapped = event?.type === "click";
      letGo();
      held = document.hidden ? undefined : holdScreen(tapped);
      if (!tapped) document.addEventListener("click", renew, { signal, once: true });
    };
    document.addEventListener("visibilitychange", renew, { signal });
    renew();
    return () => {
      listening.abort();
      letGo();
    };
  }, [wanted]);
}
