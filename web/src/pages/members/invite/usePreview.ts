import { useEffect, useState } from "react";
import { type Draft, type KnownUsers, type Report, send } from "./send";

export interface Preview {
  checking: boolean;
  report?: Report;
  error?: unknown;
}

/** What sending the draft would do, by a dry run. It is made again whenever `seats` changes. */
export function usePreview(draft: Draft | null, known: KnownUsers, seats: unknown, paused: boolean): Preview {
  const [answer, setAnswer] = useState<{ draft: Draft; report?: Report; error?: unknown }>();
  useEffect(() => {
    if (!draft || paused) return;
    let current = true;
    const timer = setTimeout(() => {
      send(draft, known, true).then(
        (report) => current && setAnswer({ draft, report }),
        (error: unknown) => current && setAnswer({ draft, error }),
      );
    }, 250);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [draft, known, seats, paused]);
  return answer?.draft === draft ? { ...answer, checking: false } : { checking: draft !== null };
}
