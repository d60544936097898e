/** The events that the elements send to the host, with their `detail`. */
interface Events {
  "seatwarden-buy-seats": { groupId: string; addOn: string | null };
  "seatwarden-navigate": { page: "members" | "usage"; group: string };
}

/** Tells the host, and reports whether it took over with `preventDefault`. */
export function hostHandles<Name extends keyof Events>(from: EventTarget, name: Name, detail: Events[Name]) {
  return !from.dispatchEvent(
    new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }),
  );
}
