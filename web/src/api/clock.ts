import { embedded } from "./origin";
import { refresh } from "./refresh";
import { loadConfig } from "./config";

// The clock of a sandbox or the demo can be moved ahead of the browser's. Any other server says nothing of it.
let aheadMs = 0;

/** The server's time, in milliseconds since 1970. */
export const now = () => Date.now() + aheadMs;

if (!embedded)
  loadConfig().then(
    (config) => (aheadMs = (config as { clockAheadMs?: number }).clockAheadMs ?? 0),
    () => undefined, // whatever shows the page reports that
  );

function follow(serverTime: number) {
  aheadMs = serverTime - Date.now();
  refresh();
}

const otherWindows = new BroadcastChannel("seatwarden-clock");
otherWindows.onmessage = ({ data }: MessageEvent<number>) => follow(data);

/** Tells every window of this browser that the server's clock has been moved. */
export function clockMoved(serverTime: number) {
  follow(serverTime);
  otherWindows.postMessage(serverTime);
}

export const dayLength = 86_400_000;

/** The day that many days from today, as the API and date fields write it. */
export const daysFromNow = (days: number) => new Date(now() + days * dayLength).toISOString().slice(0, 10);
