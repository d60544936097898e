export interface Options {
  /** The server's address, such as https://seats.example.com. */
  url: string;
  /** A key with the CHECK scope, or the service key. */
  key: string;
  /** Bounds the answers in memory, and likewise the uses. The default is 100,000. */
  maxAnswers?: number;
  /** How long an answer serves in an outage, from when it was last known to be right. An hour by default; 0 for never. */
  maxStaleMs?: number;
  /** How long a call may take before the server counts as unreachable. The default is a second. */
  timeoutMs?: number;
  /** Allows, in an outage, whoever has no earlier answer. By default they are refused. */
  allowWhenUnavailable?: boolean;
  /** Told of outages and of failures in the background. By default they go to `console.warn`. */
  onError?: (error: Error) => void;
}

/** Asks whether a user may use a group's plan or, with `addOn`, that add-on. */
export interface Question {
  groupId: string | number;
  userId: string | number;
  addOn?: string | null;
}

/**
 * The server's reasons, then UNAVAILABLE, which the client gives in an outage when it has no answer, and those of
 * `require`, for someone whom the server allows and `plans` or `roles` doesn't admit.
 */
export type Reason =
  | "OK"
  | "NOT_A_MEMBER"
  | "SUSPENDED"
  | "NO_PURCHASE"
  | "PURCHASE_INACTIVE"
  | "WAITING"
  | "NO_SEAT"
  | "UNAVAILABLE"
  | "PLAN_REQUIRED"
  | "ROLE_REQUIRED";

export interface Answer {
  readonly allowed: boolean;
  readonly reason: Reason;
  /** The user's role in the group named, direct or inherited. */
  readonly role: string | null;
  /** Every role of theirs in that group or above it, from least to most. */
  readonly roles: readonly string[];
  /** The name of the active plan. */
  readonly plan: string | null;
  /** The add-ons that the user may use now. */
  readonly addOns: readonly string[];
  /** More seats are in use than a plan that blocks overages has. */
  readonly overLimit: boolean;
  /** When the answer may change by itself, as at an expiry, in RFC 3339. */
  readonly validUntil: string | null;
  /** The customer's top-level group; null for an unknown group. */
  readonly rootGroupId: string | null;
  /** The server could not be reached. */
  readonly stale: boolean;
}

/** What the middleware needs of Express's response. */
export interface MiddlewareResponse {
  locals: Record<string, unknown>;
  status(code: number): { json(body: unknown): unknown };
}

export type Refuse<Request, Response> = (answer: Answer, request: Request, response: Response) => unknown;

/** An empty list is a TypeError: leave a list out to admit any. */
export interface RequireOptions<Request, Response> {
  /**
   * Admits only those who have one of these roles. A higher role doesn't stand for a lower one, so list each. In an
   * outage it admits nobody whose roles are unknown, even with `allowWhenUnavailable`.
   */
  roles?: readonly string[];
  /** Admits only customers whose active plan has one of these exact names. */
  plans?: readonly string[];
  /** Answers the requests that are refused, as with a page that offers to ask for the role. */
  refuse?: Refuse<Request, Response>;
}

/** A refusal by the server. */
export class SeatwardenError extends Error {
  /** One of the schema's ErrorCode values, such as UNAUTHENTICATED for a revoked key. */
  readonly code: string | undefined;
}

/** Checks seats from memory. A process needs only one. */
export class Seatwarden {
  /** Doesn't wait for the server, so a host can start during an outage. */
  constructor(options: Options);
  /** Answers a question, and reports it as a use. An outage is no error: the answer is then `stale`. */
  check(question: Question): Promise<Answer>;
  /** `check` for what is not a use, such as deciding whether to show a button. */
  peek(question: Question): Promise<Answer>;
  /**
   * Express middleware that passes on only the requests whose question is allowed, with the answer in
   * `response.locals.seat`. The others go to `refuse`, which by default sends `{ reason }` with status 403, or 503
   * in an outage. An error goes to Express's error handler.
   */
  require<Request = any, Response extends MiddlewareResponse = any>(
    question: (request: Request, response: Response) => Question | Promise<Question>,
    options?: RequireOptions<Request, Response> | Refuse<Request, Response>,
  ): (request: Request, response: Response, next: (error?: unknown) => void) => Promise<void>;
  /** Disconnects, which lets the process exit, and sends the uses that have yet to be reported. */
  close(): Promise<void>;
}
