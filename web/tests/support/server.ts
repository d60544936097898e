import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The input types that aren't named after their mutation. */
const inputTypes: Record<string, string> = {
  assignSeats: "SeatsInput",
  unassignSeats: "SeatsInput",
  resendInvitation: "InvitationInput",
  revokeInvitation: "InvitationInput",
  createScimToken: "ScimTokenInput",
};

/** The real binary, with a database and a port of its own. */
export class Server {
  url = "";
  private readonly key = randomBytes(24).toString("hex");
  private readonly folder = mkdtempSync(join(tmpdir(), "seatwarden-web-"));
  private child?: ChildProcess;

  constructor(private readonly command: "demo" | "serve" | "sandbox") {
    // Under root, the database runs as another user, who has to reach its files.
    chmodSync(this.folder, 0o755);
  }

  /** Starts on a free port, or after `stop` on the same one again. */
  async start(settings: Record<string, string> = {}) {
    const child = spawn(process.env.SEATWARDEN_BIN ?? "", [this.command], {
      env: {
        ...Object.fromEntries(
          Object.entries(process.env).filter(([name]) => !/^(SEATWARDEN_|DATABASE_URL$)/.test(name)),
        ),
        SEATWARDEN_ADDR: this.url ? new URL(this.url).host : "127.0.0.1:0",
        SEATWARDEN_DATA_DIR: this.folder,
        SEATWARDEN_SERVICE_KEY: this.key,
        ...settings,
      },
    });
    this.child = child;
    this.url = await new Promise((resolve, reject) => {
      let output = "";
      const read = (chunk: Buffer) => {
        output = (output + chunk.toString()).slice(-10_000);
        const address = /http:\/\/127\.0\.0\.1:[1-9]\d*/.exec(output);
        if (address) resolve(address[0]);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject).on("exit", () => reject(new Error(`The server stopped:\n${output}`)));
    });
  }

  async stop() {
    if (this.child?.kill()) await once(this.child, "exit");
  }

  async dispose() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Runs an operation as the host application, or as the user of a token. */
  async post(query: string, variables: object, token = this.key) {
    const response = await fetch(`${this.url}/graphql`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json", connection: "close" },
      body: JSON.stringify({ query, variables }),
    });
    return (await response.json()) as { data: unknown; errors?: unknown };
  }

  /** The same, for an operation that must have no errors. */
  async send<Data>(query: string, variables: object, token = this.key) {
    const body = await this.post(query, variables, token);
    if (body.errors) throw new Error(`${query}: ${JSON.stringify(body.errors)}`);
    return body.data as Data;
  }

  /** Calls a mutation, and gives the chosen fields of its result. */
  async call<Result>(mutation: string, input: object, fields = "__typename", token = this.key) {
    const type = inputTypes[mutation] ?? `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
    const query = `mutation($input: ${type}!) { result: ${mutation}(input: $input) ${fields && `{ ${fields} }`} }`;
    return (await this.send<{ result: Result }>(query, { input }, token)).result;
  }

  async callAs<Result>(userId: string, mutation: string, input: object, fields?: string) {
    const { token } = await this.call<{ token: string }>("createUserToken", { userId }, "token");
    return this.call<Result>(mutation, input, fields, token);
  }

  /** Moves a sandbox's clock forward. */
  async moveClock(to: string) {
    const headers = { authorization: `Bearer ${this.key}`, "content-type": "application/json" };
    const response = await fetch(`${this.url}/sandbox/clock`, {
      method: "POST",
      headers,
      body: JSON.stringify({ to }),
    });
    if (!response.ok) throw new Error(await response.text());
  }

  async signInUrl(userId: string, returnTo: string) {
    return (await this.call<{ signInUrl: string }>("createUserToken", { userId, returnTo }, "signInUrl"))
      .signInUrl;
  }
}
