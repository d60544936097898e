import { notifications } from "@mantine/notifications";
import { useEffect, useRef, useState } from "react";
import { useWords } from "../language/useWords";
import { LostReply, messageOf, type Named } from "./errors";

/** What a form sends. `afterLostReply` says that an earlier try may have worked unseen. */
export type Work<Result = unknown> = (afterLostReply: boolean) => Promise<Result>;

/** Tracks the work that a form starts, for the form to show its progress and its error. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const onScreen = useRef(false);
  const replyWasLost = useRef(false);
  useEffect(() => {
    onScreen.current = true;
    return () => {
      onScreen.current = false;
    };
  }, []);
  const run = (work: Work) => {
    if (state.busy) return;
    setState({ busy: true });
    work(replyWasLost.current).then(
      () => setState({ busy: false }),
      (error: unknown) => {
        replyWasLost.current ||= error instanceof LostReply;
        // Back, or the deletion of its group, can take the form away before the answer comes.
        if (onScreen.current) setState({ busy: false, error });
        else announceFailure(error);
      },
    );
  };
  return { ...state, run };
}

// Role "alert", the default, is kept for the seat banners.
const toast = { role: "status", withBorder: true };

export function announce(message: string) {
  notifications.show({ ...toast, message });
}

function Failure({ error, subjects }: { error: unknown; subjects?: Named[] }) {
  return messageOf(useWords(), error, subjects);
}

function announceFailure(error: unknown, subjects?: Named[]) {
  const message = <Failure error={error} subjects={subjects} />;
  notifications.show({ ...toast, color: "red", autoClose: 10_000, message });
}

/** Reports the result of work that has no form to show it in. */
export function report(work: Promise<unknown>, success?: string, subjects?: Named[]) {
  work.then(
    () => {
      if (success) announce(success);
    },
    (error: unknown) => announceFailure(error, subjects),
  );
}
