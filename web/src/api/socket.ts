import { createClient } from "graphql-ws";
import { embedded, socketUrl } from "./origin";
import { refreshSoon } from "./refresh";
import { createStore } from "./store";
import { forgetToken, socketParameters } from "./token";

const normalClosure = 1000;
const forbidden = 4403;
const heartbeat = 10_000;

/** A socket on which the server speaks a language, and the state of its connection. */
export function newSocket(locale: string) {
  const connection = createStore<"idle" | "live" | "lost">("idle");
  let unanswered: number | undefined;

  // The socket retries nothing itself, since it would send each subscription's first cursor again.
  // useFeed subscribes anew from the latest one.
  const socket = createClient({
    url: socketUrl,
    connectionParams: () => socketParameters(locale),
    retryAttempts: 0,
    keepAlive: heartbeat,
    // The next element may be for another user.
    lazyCloseTimeout: embedded ? 0 : 3000,
    on: {
      connected: () => connection.set("live"),
      closed: (event) => {
        clearTimeout(unanswered);
        const { code } = event as CloseEvent;
        // The session has ended. The page's queries find out whether another has taken its place.
        const sessionEnded = code === forbidden;
        if (sessionEnded) {
          forgetToken();
          refreshSoon();
        }
        connection.set(code === normalClosure || sessionEnded ? "idle" : "lost");
      },
      // A network that has gone away closes nothing, and shows only as a missing pong.
      ping: (received) => {
        if (!received) unanswered = window.setTimeout(() => socket.terminate(), heartbeat);
      },
      pong: (received) => {
        if (received) clearTimeout(unanswered);
      },
    },
  });
  return { socket, connection };
}
