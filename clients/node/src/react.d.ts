// Types only: the elements in React's JSX, and in the DOM.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { BuySeatsEvent, NavigateEvent, SeatwardenElement, Theme } from "./elements.js";

/** Set `getToken` through `ref`. As a prop, React would drop it if it rendered before /embed.js had loaded. */
export interface SeatwardenProps extends DetailedHTMLProps<HTMLAttributes<SeatwardenElement>, SeatwardenElement> {
  /** The group's full path. */
  group: string;
  theme?: Theme;
  /** Needs React 19. */
  "onseatwarden-buy-seats"?: (event: BuySeatsEvent) => void;
  /** Needs React 19. */
  "onseatwarden-navigate"?: (event: NavigateEvent) => void;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "seatwarden-banners": SeatwardenProps;
      "seatwarden-members": SeatwardenProps;
      "seatwarden-usage": SeatwardenProps;
    }
  }
}
