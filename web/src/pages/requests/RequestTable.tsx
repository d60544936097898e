import { Group, Text } from "@mantine/core";
import { Check, Inbox, X } from "lucide-react";
import { ask } from "../../api/client";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useReadOnly } from "../../api/viewer";
import { graphql } from "../../gql";
import type { RequestRowFragment as Request, RequestSource } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { type Column, DataTable } from "../../ui/DataTable";
import { Empty } from "../../ui/layout";
import { useLocalPaging } from "../../ui/List";
import { Avatar, Caption, Quiet } from "../../ui/marks";
import type { Action } from "../../ui/rowActions";
import { day, rolesUpTo } from "../../ui/words";
import { DecideDialog } from "./DecideDialog";
import { StateTag } from "./states";
import { askerOf, useRequestLabel } from "./wording";

graphql(`
  fragment RequestRow on Request {
    id
    kind
    user {
      name
      username
      email
    }
    email
    groupId
    groupName
    role
    addOn
    note
    source
    state
    createdAt
  }
`);

const Requests = graphql(`
  query Requests($id: ID!, $addOn: String, $toJoin: Boolean!, $ids: [ID!], $after: String) {
    group(id: $id) {
      requests(addOn: $addOn, toJoin: $toJoin, ids: $ids, first: 25, after: $after) {
        cappedCount
        pageInfo {
          ...Page
        }
        nodes {
          ...RequestRow
        }
      }
    }
  }
`);

const sources: Record<RequestSource, string> = {
  LINK: ", by a link",
  DOMAIN: ", by domain",
  DIRECTORY: ", by the directory",
  MEMBER: "",
};

/** The open requests that the viewer decides. With `addOn`, those for its seats, and nothing while there are none. */
export function RequestTable({ addOn }: { addOn?: string }) {
  const { id, permissions } = useGroup();
  const paging = useLocalPaging();
  const labelOf = useRequestLabel();
  const readOnly = useReadOnly();
  const variables = { id, addOn, toJoin: !permissions.manageSeats };
  const answer = useLiveQuery(Requests, { ...variables, after: paging.after || null });
  const connection = answer.data?.group?.requests;
  if (addOn && !answer.error && (!connection?.cappedCount || (answer.stale && !paging.after))) return null;

  const columns: Column<Request>[] = [
    {
      title: "Asked by",
      // An address says more about a stranger than a username does.
      cell: (request) => (
        <Group gap="sm" wrap="nowrap">
          <Avatar name={askerOf(request).name} />
          <div>
            <Text fw={550} lh={1.35}>
              <bdi>{askerOf(request).name}</bdi>
            </Text>
            <Caption style={{ wordBreak: "break-all" }}>
              <bdi>
                {request.user
                  ? (request.user.email ?? (request.user.username && `@${request.user.username}`))
                  : "To be invited"}
              </bdi>
            </Caption>
          </div>
        </Group>
      ),
    },
    {
      title: "Request",
      cell: (request) => (
        <div>
          {labelOf(request)}
          <Caption>
            {day(request.createdAt)}
            {sources[request.source]}
          </Caption>
        </div>
      ),
    },
    {
      title: "Note",
      cell: ({ note }) => (
        <Text
          component="bdi"
          display="block"
          maw={280}
          style={{ whiteSpace: "normal", overflowWrap: "anywhere" }}
        >
          {note ?? <Quiet>None</Quiet>}
        </Text>
      ),
    },
    { title: "State", cell: ({ state }) => <StateTag state={state} /> },
  ];
  const actions: Action<Request>[] = [
    {
      label: "Approve",
      icon: Check,
      bulk: true,
      applies: ({ role, state }) =>
        state === "PENDING" && (!role || permissions.grantableRoles.includes(role)),
      dialog: (all) => <DecideDialog all={all} approve />,
    },
    {
      label: "Decline",
      icon: X,
      danger: true,
      bulk: true,
      applies: ({ role }) => !role || rolesUpTo(permissions.manageUpTo).includes(role),
      dialog: (all) => <DecideDialog all={all} approve={false} />,
    },
  ];
  return (
    <DataTable
      label="Requests"
      answer={answer}
      connection={connection}
      counts={["open request"]}
      empty={
        <Empty icon={Inbox} title="No open requests">
          People who ask to join, for a role or for a seat stay here until they have it or are declined.
        </Empty>
      }
      identify={askerOf}
      paging={paging}
      columns={columns}
      reread={async (ids) => (await ask(Requests, { ...variables, ids })).group?.requests.nodes}
      actions={readOnly ? [] : actions}
    />
  );
}
