import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

// Playwright drives only its own builds of Firefox and WebKit, so the system's are just given an address.

export const onPath = (...names: string[]) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** One run of a browser: its processes, and a home folder that is thrown away. */
export class Run {
  readonly home = mkdtempSync(join(tmpdir(), "seatwarden-browser-"));
  private readonly processes: ChildProcess[] = [];

  /** Starts a program as a group of processes, so that `end` reaches those that it starts. */
  start(program: string, args: string[], env: Record<string, string> = {}) {
    const child = spawn(program, args, {
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
      env: { PATH: process.env.PATH, HOME: this.home, ...env },
    });
    this.processes.unshift(child);
    return child;
  }

  async end() {
    for (const child of this.processes) {
      if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid);
      await once(child, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

interface Browser {
  /** Undefined if it isn't installed. */
  program: string | undefined;
  open: (run: Run, program: string, url: URL) => Promise<void> | void;
}

const firefox: Browser = {
  program: onPath("firefox-esr", "firefox"),
  open(run, program, url) {
    // Firefox calls its maker as it starts. With the test's own server as its proxy, nothing leaves loopback.
    const preferences = {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": Number(url.port),
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": Number(url.port),
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.connectivity-service.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.trr.mode": 5,
    };
    const lines = Object.entries(preferences).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(run.home, "user.js"), lines.join(""));
    run.start(program, ["--headless", "--no-remote", "--profile", run.home, url.href]);
  },
};

/** Debian keeps WebKitGTK's browser in the folder of the machine's architecture. */
const miniBrowser = (existsSync("/usr/lib") ? readdirSync("/usr/lib") : [])
  .flatMap((folder) =>
    ["4.1", "4.0"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`),
  )
  .find((path) => existsSync(path));

const webkit: Browser = {
  program: onPath("Xvfb") && miniBrowser,
  async open(run, program, url) {
    // It has no headless mode. Xvfb prints the number of its display once that is ready.
    const screen = run.start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]);
    const display = String(await once(screen.stdout, "data")).trim();
    run.start(program, [url.href], { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" });
  },
};

export const otherBrowsers = { Firefox: firefox, WebKit: webkit };
