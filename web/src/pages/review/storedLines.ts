import { signal } from "@preact/signals";
import { announceStored } from "../../ui/stored";

const prefix = "houserook.variations.";

/** The characters that all studies' lines may take, which leaves most of a browser's storage to the rest. */
const room = 1_000_000;

const textOf = (record: readonly string[]) => record.map((action) => `${action}.`).join("");

/** Drops each line that another continues, and gives that one its place. */
function withoutPrefixes(lines: string[]): string[] {
  const whole = lines.filter((line) => !lines.some((other) => other.length > line.length && other.startsWith(line)));
  return [...new Set(lines.map((line) => whole.find((other) => other.startsWith(line)) ?? line))].filter(Boolean);
}

/**
 * The lines that the user added to one study, kept in this browser: each a whole record, the main line first.
 * A change is made to what is stored at that moment, so one tab never erases another's lines.
 */
export class StoredLines {
  readonly key: string;
  /** Why the latest changes are not stored, if they aren't. */
  readonly trouble = signal<"full" | "refused" | undefined>(undefined);
  private unstored: ((lines: string[]) => string[])[] = [];

  private readonly formerKey: string | undefined;

  /** Lines under a `former` name, which other studies may share, are where this one's start. They are never changed. */
  constructor(name: string, former?: string) {
    this.key = prefix + name;
    this.formerKey = former && prefix + former;
  }

  get records(): string[][] {
    try {
      return this.read().map((line) => line.split(".").slice(0, -1));
    } catch {
      return [];
    }
  }

  add(record: readonly string[]): void {
    this.change((lines) => [...lines, textOf(record)]);
  }

  promote(record: readonly string[]): void {
    this.change((lines) => [textOf(record), ...lines]);
  }

  /** Cuts the lines that start with a record back to `left`. */
  remove(record: readonly string[], left: readonly string[] = []): void {
    this.change((lines) => lines.map((line) => (line.startsWith(textOf(record)) ? textOf(left) : line)));
  }

  /** Deletes every other study's lines, and stores what there was no room for. */
  makeRoom(): void {
    for (const key of this.otherKeys()) if (key !== this.formerKey) localStorage.removeItem(key);
    this.change((lines) => lines);
  }

  private read(): string[] {
    return (localStorage.getItem(this.key) ?? this.formerText)?.split("\n").filter(Boolean) ?? [];
  }

  private get formerText(): string | null {
    return this.formerKey ? localStorage.getItem(this.formerKey) : null;
  }

  private otherKeys(): string[] {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix) && key !== this.key);
  }

  private change(edit: (lines: string[]) => string[]): void {
    this.unstored.push(edit);
    try {
      const text = this.unstored.reduce((lines, apply) => withoutPrefixes(apply(lines)), this.read()).join("\n");
      const taken = this.otherKeys().reduce((sum, key) => sum + (key + localStorage.getItem(key)).length, 0);
      if (!text && !this.formerText) localStorage.removeItem(this.key);
      else if (taken + this.key.length + text.length <= room) localStorage.setItem(this.key, text);
      else throw new DOMException("", "QuotaExceededError");
      this.unstored = [];
      this.trouble.value = undefined;
      announceStored(this.key);
    } catch (error) {
      this.trouble.value = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    }
  }
}
