import { useEffect, useState } from "react";
import { detailOf } from "../../../api/errors";
import { type Draft, type KnownUsers, type Report, useSend } from "./send";

export interface Preview {
  checking: boolean;
  report?: Report;
  error?: unknown;
  /** The source's columns as last seen, which stay while a new choice among them is checked. */
  columns?: Report["columns"];
  /** Forgets the answer and asks again. */
  retry: () => void;
}

interface Answer {
  draft: Draft;
  attempt: number;
  report?: Report;
  error?: unknown;
}

/** What sending the draft would do, by a dry run. It is made again whenever `seats` changes. */
export function usePreview(draft: Draft | null, known: KnownUsers, seats: unknown, paused: boolean): Preview {
  const send = useSend();
  const [answer, setAnswer] = useState<Answer>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!draft || paused) return;
    const outdated = new AbortController();
    const { signal } = outdated;
    const timer = setTimeout(() => {
      send(draft, known, signal).then(
        (report) => signal.aborted || setAnswer({ draft, attempt, report }),
        (error: unknown) => signal.aborted || setAnswer({ draft, attempt, error }),
      );
    }, 250);
    return () => {
      outdated.abort();
      clearTimeout(timer);
    };
  }, [draft, known, seats, paused, attempt, send]);

  const current = answer?.draft === draft && answer.attempt === attempt ? answer : undefined;
  const sameSource = answer?.draft.source?.content === draft?.source?.content;
  return {
    checking: draft !== null && !current,
    report: current?.report,
    error: current?.error,
    columns: answer && sameSource ? columnsOf(answer) : undefined,
    retry: () => setAttempt((last) => last + 1),
  };
}

/** The report's columns or, if the server has refused the table and asks which columns to take, its headers. */
function columnsOf({ report, error }: Answer): Report["columns"] {
  const headers = detailOf(error, "headers");
  return Array.isArray(headers)
    ? { headers: headers.map(String), unread: [], roleValues: [] }
    : report?.columns;
}
