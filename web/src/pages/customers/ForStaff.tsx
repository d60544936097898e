import type { ReactNode } from "react";
import { useStaff } from "../../api/viewer";
import { NotFound } from "../../shell/deadEnds";
import { SignedIn } from "../../shell/Session";

/** Shows its children to staff. For a user there is no such page. */
export function ForStaff({ children }: { children: ReactNode }) {
  return <SignedIn>{useStaff() ? children : <NotFound />}</SignedIn>;
}
