import { Title } from "@mantine/core";
import { Users, UserX } from "lucide-react";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { RecordMembershipFragment } from "../../gql/graphql";
import { membersPath } from "../../group/paths";
import { totalOf } from "../../language/english";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { Unanswered } from "../../shell/deadEnds";
import { type Column, DataTable } from "../../ui/DataTable";
import { Dialogs } from "../../ui/dialogs";
import { DownloadButton } from "../../ui/downloads";
import { useParam } from "../../ui/fields";
import { Card, ColumnPage, Empty, MessagePage, PageHeading } from "../../ui/layout";
import { useListParams } from "../../ui/List";
import { DayOrNever, Quiet, Tag } from "../../ui/marks";
import { GroupLabel } from "./GroupLabel";
import { recordJson } from "./paths";
import { RecordInvitations } from "./RecordInvitations";
import { OtherCustomers, SeatChecks } from "./SeatChecks";

graphql(`
  fragment RecordMembership on Member {
    role
    joinedAt
    expiresOn
    billable
    suspended
    source {
      ...GroupLink
      root {
        ...CheckedCustomer
      }
    }
  }
`);

const RecordDocument = graphql(`
  query UserRecord($id: ID!, $after: String) {
    userRecord(id: $id) {
      user {
        id
        name
        username
        email
        bot
      }
      memberships(first: 10, after: $after) {
        cappedCount
        pageInfo {
          ...Page
        }
        nodes {
          ...RecordMembership
        }
      }
    }
  }
`);

const columnsIn = (t: Words): Column<RecordMembershipFragment>[] => [
  {
    title: "Member of",
    cell: ({ source, suspended }) => (
      <>
        <GroupLabel group={source} href={membersPath(source)} />
        {suspended && <Tag tone="bad">Suspended</Tag>}
      </>
    ),
  },
  { title: "Role", cell: ({ role }) => t.roleName(role) },
  { title: "Plan seat", cell: ({ billable }) => (billable ? "Takes one" : <Quiet>Takes none</Quiet>) },
  { title: "Joined", cell: ({ joinedAt }) => t.day(joinedAt) },
  { title: "Expires (UTC)", cell: ({ expiresOn }) => <DayOrNever date={expiresOn} /> },
];

export function RecordPage() {
  const [id] = useParam("id");
  return id ? <PersonRecord key={id} id={id} /> : <Nobody />;
}

function Nobody() {
  return (
    <MessagePage icon={UserX} title="No such person">
      They may have been deleted. Search for them on the Customers page.
    </MessagePage>
  );
}

function PersonRecord({ id }: { id: string }) {
  const t = useWords();
  const { after, paging } = useListParams();
  const answer = useLiveQuery(RecordDocument, { id, after });
  if (!answer.data || (answer.error && !answer.data.userRecord)) return <Unanswered error={answer.error} />;
  if (!answer.data.userRecord) return <Nobody />;
  const { user, memberships } = answer.data.userRecord;
  const oneForEachCustomer = new Map(memberships.nodes.map(({ source: { root } }) => [root.id, root]));
  const download = <DownloadButton path={recordJson(user)}>Download their data</DownloadButton>;
  const about = [user.username, user.email ?? "No address", `Id ${user.id}`, user.bot && "Bot"];
  return (
    <Dialogs>
      <ColumnPage width={1080}>
        <PageHeading title={user.name} about={about.filter(Boolean).join(" · ")} actions={download} />
        <Title order={2}>Memberships</Title>
        <DataTable
          label="Memberships"
          answer={answer}
          connection={memberships}
          paging={paging}
          total={totalOf("membership")}
          empty={
            <Empty icon={Users} title="No memberships">
              Any request, removal or invitation of theirs is listed below.
            </Empty>
          }
          identify={({ source }) => source}
          columns={columnsIn(t)}
        />
        {oneForEachCustomer.size > 0 && (
          <Card
            title="Seat checks"
            about="What your application is told now, for the customers listed above."
          >
            {[...oneForEachCustomer].map(([rootId, customer]) => (
              <SeatChecks key={rootId} customer={customer} userId={user.id} />
            ))}
          </Card>
        )}
        <OtherCustomers userId={user.id} />
        <RecordInvitations id={id} />
      </ColumnPage>
    </Dialogs>
  );
}
