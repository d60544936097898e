import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the server for the tests, unless SEATWARDEN_BIN names one. */
export default function build() {
  if (process.env.SEATWARDEN_BIN) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "seatwarden-bin-"));
  process.env.SEATWARDEN_BIN = join(folder, "seatwarden");
  execFileSync("go", ["build", "-o", process.env.SEATWARDEN_BIN, "."], {
    cwd: join(import.meta.dirname, "../../.."),
    stdio: "inherit",
  });
  return () => rmSync(folder, { recursive: true });
}
