import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Builds the real binary once, with whatever is in web/dist, unless HOUSEROOK_BIN names one. */
export default function setup(): (() => void) | undefined {
  if (process.env.HOUSEROOK_BIN) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "houserook-bin-"));
  const binary = join(folder, process.platform === "win32" ? "houserook.exe" : "houserook");
  const root = fileURLToPath(new URL("../..", import.meta.url));
  execFileSync("go", ["build", "-o", binary, "./cmd/houserook"], { cwd: root, stdio: "inherit" });
  process.env.HOUSEROOK_BIN = binary;
  return () => rmSync(folder, { recursive: true });
}
