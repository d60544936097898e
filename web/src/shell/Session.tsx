import { useWindowEvent } from "@mantine/hooks";
import { Component, Fragment, type ReactNode, use } from "react";
import { refreshSoon } from "../api/refresh";
import { useLiveQuery } from "../api/useLiveQuery";
import { SessionContext } from "../api/viewer";
import { graphql } from "../gql";
import { Broken, Unanswered } from "./deadEnds";

const Viewer = graphql(`
  query Viewer {
    viewer {
      id
      name
      username
      email
    }
    staff {
      name
      readOnly
    }
  }
`);

/** Knows who is signed in, and catches what breaks below it. */
export function Session({ children }: { children: ReactNode }) {
  const { data, error } = useLiveQuery(Viewer, {});
  // No subscription tells of a new sign-in, or keeps the pages outside a group up to date.
  useWindowEvent("focus", refreshSoon);
  return (
    <SessionContext value={{ ...data, error }}>
      <Boundary>{children}</Boundary>
    </SessionContext>
  );
}

/** Shows its children to a signed-in user or staff member, and sends anyone else to sign in. */
export function SignedIn({ children }: { children: ReactNode }) {
  const { viewer, staff, error } = use(SessionContext);
  if (!viewer && !staff) return <Unanswered error={error} />;
  // The key discards what one person has typed when another signs in.
  return <Fragment key={JSON.stringify([viewer?.id, staff?.name])}>{children}</Fragment>;
}

class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });
  render() {
    return this.state.failed ? <Broken /> : this.props.children;
  }
}
