import type { GameEvent } from "../../api/types";
import { sound } from "./preferences";

/** A note: its pitch in hertz, when it starts and how long it rings, in seconds. */
type Note = [pitch: number, start: number, length: number];

const sounds = {
  move: [
    [210, 0, 0.07],
    [420, 0, 0.03],
  ],
  capture: [
    [330, 0, 0.04],
    [160, 0.035, 0.1],
  ],
  check: [
    [210, 0, 0.07],
    [740, 0.04, 0.22],
  ],
  blast: [
    [110, 0, 0.5],
    [73, 0.01, 0.6],
    [155, 0, 0.25],
    [233, 0, 0.12],
    [49, 0.04, 0.7],
  ],
  drop: [
    [520, 0, 0.03],
    [190, 0.05, 0.09],
  ],
  duck: [
    [660, 0, 0.09],
    [700, 0, 0.09],
    [590, 0.12, 0.14],
    [625, 0.12, 0.14],
  ],
  card: [
    [900, 0, 0.025],
    [620, 0.025, 0.035],
  ],
  coin: [
    [1320, 0, 0.1],
    [1760, 0.07, 0.2],
  ],
  rank: [
    [523, 0, 0.2],
    [659, 0.09, 0.2],
    [784, 0.18, 0.4],
  ],
  notice: [
    [587, 0, 0.2],
    [880, 0.11, 0.3],
  ],
  low: [
    [988, 0, 0.09],
    [988, 0.15, 0.09],
    [988, 0.3, 0.09],
  ],
  end: [
    [392, 0.15, 0.7],
    [494, 0.27, 0.7],
    [587, 0.39, 0.9],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof sounds;

let audio: AudioContext | undefined;
/** When the last sound began. Actions that show together make one sound, and not a louder one. */
let last: { name: Sound; at: number } | undefined;

/** iOS leaves audio "interrupted" after a call, a locked screen or another app. It refuses while that lasts. */
function resumeAudio(): void {
  if (audio && audio.state !== "running") audio.resume().catch(() => undefined);
}

// Safari lets sound start only from within a touch.
addEventListener("pointerup", resumeAudio);

/** Plays a quiet synthesised sound. A browser allows none before the first click or key. */
export function playSound(name: Sound): void {
  if (!sound.peek() || !navigator.userActivation?.hasBeenActive) return;
  if (last?.name === name && performance.now() - last.at < 50) return;
  last = { name, at: performance.now() };
  audio ??= new AudioContext();
  resumeAudio();
  for (const [pitch, start, length] of sounds[name] as Note[]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, at);
    level.gain.linearRampToValueAtTime(pitch < 450 ? 0.22 : 0.07, at + 0.004);
    level.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(level).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

/** The sound of a player's action. */
export function soundOf(event: Partial<GameEvent>): Sound {
  if (event.earned?.length) return "rank";
  if (event.blast?.length) return "blast";
  if (event.kind === "duck") return "duck";
  if (event.board) return event.check ? "check" : event.captured ? "capture" : event.drop ? "drop" : "move";
  return event.gained ? "coin" : "card";
}
