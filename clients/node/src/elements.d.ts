// Types only. The elements themselves come from your server's /embed.js.

export type Theme = "light" | "dark" | "auto";

export interface SeatwardenElement extends HTMLElement {
  /** The group's full path. */
  group: string;
  /** `light` by default. `auto` follows the system. */
  theme: Theme;
  /** A language tag, such as `de`. */
  lang: string;
  /** Gives a token of the signed-in user. Called again when that has expired or been revoked. */
  getToken: (() => string | Promise<string>) | undefined;
}

/** Someone who manages seats wants more of `addOn`, or else of the plan. `preventDefault()` takes over. */
export type BuySeatsEvent = CustomEvent<{ groupId: string; addOn: string | null }>;

/** A link to another page or group is followed. `group` is a full path. `preventDefault()` takes over. */
export type NavigateEvent = CustomEvent<{ page: "members" | "usage"; group: string }>;

declare global {
  interface HTMLElementTagNameMap {
    "seatwarden-banners": SeatwardenElement;
    "seatwarden-members": SeatwardenElement;
    "seatwarden-usage": SeatwardenElement;
  }

  // They bubble, so any element, the document and the window can listen.
  interface GlobalEventHandlersEventMap {
    "seatwarden-buy-seats": BuySeatsEvent;
    "seatwarden-navigate": NavigateEvent;
  }
}
