import { Stack, Text, Title } from "@mantine/core";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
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
  const t = useWords();
  const paging = useLocalPaging();
  const answer = useLiveQuery(LeftOutUsers, { id: useGroup().id, after: paging.after || null });
  const users = answer.data?.group?.scim?.leftOut;
  if (!answer.error && !users?.cappedCount) return null;
  return (
    <Stack gap="xs">
      <Title order={3} fz="md">
        {t("directory.leftOut")}
      </Title>
      <Text c="dimmed">{t("directory.leftOutHint")}</Text>
      <DataTable
        label={t("directory.leftOut")}
        answer={answer}
        connection={users}
        paging={paging}
        total={(size) => t("people.total", size)}
        empty={null}
        identify={({ userName }) => ({ id: userName, name: userName })}
        columns={[
          { title: t("directory.userName"), cell: ({ userName }) => <bdi>{userName}</bdi> },
          { title: t("directory.address"), cell: ({ email }) => <bdi>{email}</bdi> },
        ]}
      />
    </Stack>
  );
}
