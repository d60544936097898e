import { Notice } from "../ui/marks";

/** Stands in for the button by which a user would join. */
export function NotForStaff() {
  return <Notice tone="info">You’re signed in as support staff, who can’t join. Only a user can.</Notice>;
}
