import { useState } from "react";
import { refreshSoon } from "../api/refresh";
import { useApi } from "../api/useApi";
import { useFeed } from "../api/useFeed";
import { failingQueries } from "../api/useLiveQuery";
import { useStaff } from "../api/viewer";
import { graphql } from "../gql";
import { useWords } from "../language/useWords";
import { Tag } from "../ui/marks";
import { useGroup } from "./context";
import css from "./group.module.css";

const Assignments = graphql(`
  subscription Assignments($groupId: ID!, $after: String) {
    seatAssignmentChanged(groupId: $groupId, after: $after) {
      cursor
    }
  }
`);

const Callouts = graphql(`
  subscription Callouts($groupId: ID!) {
    calloutVisibility(groupId: $groupId) {
      feature
      message
    }
  }
`);

const Revisions = graphql(`
  subscription Revisions($groupId: ID!, $since: String) {
    revisionChanged(groupId: $groupId, since: $since)
  }
`);

/** Keeps the group's page up to date, and shows whether it is. `revision` is from before the page's queries. */
export function Live({ revision }: { revision: string }) {
  const t = useWords();
  const { id: groupId, root, cursor, callouts, permissions } = useGroup();
  useFeed(Assignments, permissions.manageSeats && { groupId: root.id, after: cursor });
  const [heardOf] = useState(() => new Set<string>());
  // Callouts belong to a user, so staff can't subscribe to them.
  useFeed(Callouts, !useStaff() && { groupId }, ({ calloutVisibility: { feature, message } }) => {
    // The first event of each gives its present state, which the page has unless it changed meanwhile.
    const shown = callouts.some((callout) => callout.feature === feature && callout.message === message);
    if (!shown || heardOf.has(feature)) refreshSoon();
    heardOf.add(feature);
  });
  // This tells of every other change, whatever its kind.
  const [since, setSince] = useState(revision);
  useFeed(Revisions, { groupId, since }, ({ revisionChanged }) => {
    setSince(revisionChanged);
    refreshSoon();
  });

  const socket = useApi().connection.useValue();
  const state = failingQueries.useValue() > 0 ? "lost" : socket;
  return (
    <div role="status" aria-label={t("connection.label")} className={css.connection} data-state={state}>
      {state === "live" && t("connection.live")}
      {state === "lost" && <Tag tone="warn">{t("connection.lost")}</Tag>}
    </div>
  );
}
