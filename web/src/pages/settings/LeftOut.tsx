import { Stack, Text, Title } from "@mantine/core";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import { useGroup } from "../../group/context";
import { DataTable } from "../../ui/DataTable";
import { useLocalPaging } from "../../ui/List";

const LeftOutUsers = graphql(`
  query LeftOut($id: ID!, $after: String) {
    group(id: $id) {
      scim {
        leftOut(first: 10, after: $after) {
          cappedCount
          pageInfo {
            ...Page
          }
          nodes {
            userName
            email
          }
        }
      }
    }
  }
`);

/** Those whom the directory lists as active and who are not in. Nothing while there are none. */
export function LeftOut() {
  const paging = useLocalPaging();
  const answer = useLiveQuery(LeftOutUsers, { id: useGroup().id, after: paging.after || null });
  const users = answer.data?.group?.scim?.leftOut;
  if (!answer.error && !users?.cappedCount) return null;
  return (
    <Stack gap="xs">
      <Title order={3} fz="md">
        Active in the directory, but not in
      </Title>
      <Text c="dimmed">
        They are not members, invited or waiting, as after someone declined or removed them. Invite them to
        let them in.
      </Text>
      <DataTable
        label="Active in the directory, but not in"
        answer={answer}
        connection={users}
        paging={paging}
        counts={["person", "people"]}
        empty={null}
        identify={({ userName }) => ({ id: userName, name: userName })}
        columns={[
          { title: "Name in the directory", cell: ({ userName }) => <bdi>{userName}</bdi> },
          { title: "Address", cell: ({ email }) => <bdi>{email}</bdi> },
        ]}
      />
    </Stack>
  );
}
