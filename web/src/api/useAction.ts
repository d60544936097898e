import { notifications } from "@mantine/notifications";
import { useState } from "react";
import { messageOf } from "./errors";

/** Tracks the work that a form starts, for the form to show its progress and its error. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const run = (work: () => Promise<unknown>) => {
    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (error: unknown) => setState({ busy: false, error }),
    );
  };
  return { ...state, run };
}

// Role "alert", the default, is kept for the seat banners.
const toast = { role: "status", withBorder: true, closeButtonProps: { "aria-label": "Hide message" } };

export function announce(message: string) {
  notifications.show({ ...toast, message });
}

/** Reports the result of work that has no form to show it in. */
export function report(work: Promise<unknown>, success?: string) {
  work.then(
    () => {
      if (success) announce(success);
    },
    (error: unknown) =>
      notifications.show({ ...toast, color: "red", autoClose: 10_000, message: messageOf(error) }),
  );
}
