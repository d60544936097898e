import { Button, Code, Group, Stack, Table, Text, Title } from "@mantine/core";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { DirectoryFragment } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { useTakeOverTokens } from "../../group/takeOverTokens";
import { useWords } from "../../language/useWords";
import { SmallButton } from "../../ui/controls";
import { useOpenDialog } from "../../ui/dialogs";
import { Card, Pending } from "../../ui/layout";
import { Caption, Notice, Quiet, Tag } from "../../ui/marks";
import { NewTokenDialog, RevokeTokensDialog } from "./directoryDialogs";
import { DirectorySteps } from "./DirectorySteps";
import { LeftOut } from "./LeftOut";
import { RoleMappings } from "./RoleMappings";

graphql(`
  fragment Directory on Scim {
    baseUrl
    userCount
    roleMappings {
      directoryGroup
      role
      pushed
    }
    tokens {
      createdAt
      owner {
        id
        name
      }
    }
    calls {
      at
      method
      path
      status
      error
    }
  }
`);

const Directory = graphql(`
  query Directory($id: ID!) {
    group(id: $id) {
      scim {
        ...Directory
      }
    }
  }
`);

function Tokens({ tokens, userCount }: DirectoryFragment) {
  const t = useWords();
  const { id } = useGroup();
  const viewer = useViewer();
  const takeOverTokens = useTakeOverTokens();
  if (tokens.length === 0)
    return userCount > 0 ? (
      <Notice tone="warn">{t("directory.noWorkingToken")}</Notice>
    ) : (
      <Text c="dimmed">{viewer ? t("directory.notConnectedHint") : t("directory.notConnected")}</Text>
    );
  return (
    <Stack gap="xs" align="flex-start">
      {tokens.map(({ createdAt, owner }) => (
        <Text key={createdAt}>
          {t("directory.tokenMade", { time: t.moment(createdAt) })}{" "}
          <Quiet>
            {!owner
              ? t("directory.tokenOfProvider")
              : owner.id === viewer?.id
                ? t("directory.tokenOfYours")
                : t("directory.tokenOfOther", { name: owner.name })}
          </Quiet>
        </Text>
      ))}
      {viewer && tokens.some(({ owner }) => owner && owner.id !== viewer.id) && (
        <SmallButton onClick={() => takeOverTokens(id)}>{t("directory.takeOver")}</SmallButton>
      )}
    </Stack>
  );
}

function Calls({ calls, userCount }: DirectoryFragment) {
  const t = useWords();
  return (
    <Stack gap="xs">
      <Title order={3} fz="md">
        {t("directory.calls")}
      </Title>
      <Text c="dimmed">{t("directory.callsHint", { count: userCount })}</Text>
      <Table aria-label={t("directory.calls")}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t("directory.call")}</Table.Th>
            <Table.Th>{t("directory.result")}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {calls.map(({ at, method, path, status, error }) => (
            <Table.Tr key={at + method + path}>
              <Table.Td w="40%">
                <Code style={{ overflowWrap: "anywhere" }}>
                  {method} {path}
                </Code>
                <Caption>{t.moment(at)}</Caption>
              </Table.Td>
              <Table.Td>
                <Tag tone={error ? "bad" : "good"}>{status}</Tag> {error}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Stack>
  );
}

/** For the owners of a top-level group, and for staff to read. */
export function DirectoryCard() {
  const t = useWords();
  const { id } = useGroup();
  const viewer = useViewer();
  const open = useOpenDialog();
  const { data, error } = useLiveQuery(Directory, { id });
  const scim = data?.group?.scim;
  // Staff, who have no `viewer`, may not change tokens.
  const actions = scim && viewer && (
    <Group gap="xs">
      {scim.tokens.length > 0 && (
        <Button variant="default" onClick={() => open(<RevokeTokensDialog />)}>
          {t("directory.revokeTokens")}
        </Button>
      )}
      <Button onClick={() => open(<NewTokenDialog tokens={scim.tokens} />)}>{t("directory.newToken")}</Button>
    </Group>
  );
  return (
    <Card title={t("directory.title")} about={t("directory.about")} actions={actions}>
      {scim ? (
        <>
          <Tokens {...scim} />
          <DirectorySteps baseUrl={scim.baseUrl} />
          <RoleMappings mappings={scim.roleMappings} />
          {scim.userCount > 0 && <LeftOut />}
          {scim.calls.length > 0 && <Calls {...scim} />}
        </>
      ) : (
        <Pending error={error} />
      )}
    </Card>
  );
}
