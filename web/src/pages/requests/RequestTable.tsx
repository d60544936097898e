import { Group, Text } from "@mantine/core";
import { Check, Inbox, X } from "lucide-react";
import { rolesUpTo } from "../../api/roles";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useReadOnly } from "../../api/viewer";
import { graphql } from "../../gql";
import type { RequestRowFragment as Request } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { type Column, DataTable } from "../../ui/DataTable";
import { Empty } from "../../ui/layout";
import { useLocalPaging } from "../../ui/List";
import { Avatar, Caption, Quiet } from "../../ui/marks";
import type { Action } from "../../ui/rowActions";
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

const sources = {
  LINK: "requests.madeByLink",
  DOMAIN: "requests.madeByDomain",
  DIRECTORY: "requests.madeByDirectory",
} as const;

/** The open requests that the viewer decides. With `addOn`, those for its seats, and nothing while there are none. */
export function RequestTable({ addOn }: { addOn?: string }) {
  const t = useWords();
  const { ask } = useApi();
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
      title: t("requests.askedBy"),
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
                  : t("requests.toBeInvited")}
              </bdi>
            </Caption>
          </div>
        </Group>
      ),
    },
    {
      title: t("requests.request"),
      cell: (request) => (
        <div>
          {labelOf(request)}
          <Caption>
            {request.source === "MEMBER"
              ? t.day(request.createdAt)
              : t(sources[request.source], { date: t.day(request.createdAt) })}
          </Caption>
        </div>
      ),
    },
    {
      title: t("request.note"),
      cell: ({ note }) => (
        <Text
          component="bdi"
          display="block"
          maw={280}
          style={{ whiteSpace: "normal", overflowWrap: "anywhere" }}
        >
          {note ?? <Quiet>{t("requests.noNote")}</Quiet>}
        </Text>
      ),
    },
    { title: t("requests.state"), cell: ({ state }) => <StateTag state={state} /> },
  ];
  const actions: Action<Request>[] = [
    {
      label: t("requests.approve"),
      icon: Check,
      bulk: true,
      applies: ({ role, state }) =>
        state === "PENDING" && (!role || permissions.grantableRoles.includes(role)),
      dialog: (all) => <DecideDialog all={all} approve />,
    },
    {
      label: t("requests.decline"),
      icon: X,
      danger: true,
      bulk: true,
      applies: ({ role }) => !role || rolesUpTo(permissions.manageUpTo).includes(role),
      dialog: (all) => <DecideDialog all={all} approve={false} />,
    },
  ];
  return (
    <DataTable
      label={t("requests.title")}
      answer={answer}
      connection={connection}
      total={(size) => t("requests.total", size)}
      empty={
        <Empty icon={Inbox} title={t("requests.empty")}>
          {t("requests.emptyHint")}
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
