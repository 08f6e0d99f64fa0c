/** What a page and its worker say to each other. cmd/houserook-wasm reads and writes the same. */

export interface Start {
  kind: "start";
  /** The addresses of the packed program, and of Go's script that runs it. */
  program: string;
  script: string;
  /** The name of the database, and of the channel between its tabs. */
  database: string;
  /** device.Settings. */
  settings: { about: { url: string; shareable: boolean }; edition: string; featured: string; home: string };
}

export interface Asked {
  id: number;
  method: string;
  url: string;
  headers: [string, string][];
  body: Uint8Array;
}

interface Frame {
  kind: "frame";
  id: number;
  text: string;
}

interface Close {
  kind: "close";
  id: number;
}

export type ToWorker =
  | ({ kind: "request" } & Asked)
  | { kind: "cancel"; id: number }
  | ({ kind: "open"; game: string } & Asked)
  | Frame
  | Close
  | { kind: "notice"; text: string };

export interface Answered {
  kind: "response";
  id: number;
  status: number;
  headers: [string, string][];
  body: Uint8Array<ArrayBuffer>;
}

/** Why a worker has stopped. */
export type Fault = "unfetched" | "unsupported" | "storage" | "crashed";

export type FromWorker = { kind: "ready" } | { kind: "failed"; fault: Fault } | Answered | Frame | Close;
