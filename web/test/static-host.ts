/** The files of `houserook site`, under a sub-path of a host that knows nothing but files. */

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const subPath = "/games/dragons/";

export class StaticHost {
  url = "";
  /** The paths that were asked for and are no file's. */
  readonly missed: string[] = [];
  private readonly folder = mkdtempSync(join(tmpdir(), "houserook-site-"));
  private server: Server | undefined;

  constructor(private readonly host = "127.0.0.1") {}

  /** Writes the site, or brings it up to date. */
  publish(rules: object): this {
    const file = join(this.folder, "rules.json");
    writeFileSync(file, JSON.stringify(rules));
    const flags = ["site", join(this.folder, subPath), "--rules", file];
    execFileSync(process.env.HOUSEROOK_BIN ?? "houserook", flags, { stdio: "pipe" });
    return this;
  }

  /** Starts it; after a stop, at the same address. */
  async start(): Promise<this> {
    this.server = createServer((request, response) => {
      const path = new URL(request.url ?? "", "http://host").pathname.replace(/\/$/, "/index.html");
      try {
        const content = readFileSync(join(this.folder, path));
        response.writeHead(200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" }).end(content);
      } catch {
        this.missed.push(path);
        response.writeHead(404).end();
      }
    }).listen(this.url ? Number(new URL(this.url).port) : 0, this.host);
    await once(this.server, "listening");
    this.url = `http://${this.host}:${(this.server.address() as AddressInfo).port}${subPath}`;
    return this;
  }

  stop(): void {
    this.server?.close();
    this.server?.closeAllConnections();
  }

  remove(): void {
    this.stop();
    rmSync(this.folder, { recursive: true });
  }
}
