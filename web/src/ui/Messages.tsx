import { pageShown } from "../api/useLiveQuery";
import { onDemand } from "./onDemand";

const Notifications = onDemand(async () => {
  await pageShown;
  return (await import("../laterParts")).Notifications;
});

/** Shows what `announce` and `report` say. Every page has this, so it is what starts laterParts.ts loading. */
export const Messages = () => <Notifications limit={3} />;
