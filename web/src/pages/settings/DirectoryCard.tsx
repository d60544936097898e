import { Button, Code, Group, Stack, Table, Text, Title } from "@mantine/core";
import { say } from "../../api/product";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { DirectoryFragment } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { takeOverTokens } from "../../group/takeOverTokens";
import { SmallButton } from "../../ui/controls";
import { useOpenDialog } from "../../ui/dialogs";
import { Card, Pending } from "../../ui/layout";
import { Caption, Notice, Quiet, Tag } from "../../ui/marks";
import { count, moment } from "../../ui/words";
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
  const { id } = useGroup();
  const viewer = useViewer();
  if (tokens.length === 0)
    return userCount > 0 ? (
      <Notice tone="warn">
        No token works, so your directory can’t add or remove anyone. Make a new one, and give it to the
        directory.
      </Notice>
    ) : (
      <Text c="dimmed">{viewer ? "Not connected. Make a token to begin." : "Not connected."}</Text>
    );
  return (
    <Stack gap="xs" align="flex-start">
      {tokens.map(({ createdAt, owner }) => (
        <Text key={createdAt}>
          Token made {moment(createdAt)}.{" "}
          <Quiet>
            {!owner
              ? say`It is your provider’s, and depends on no owner.`
              : say`It works while ${owner.id === viewer?.id ? "you are" : `${owner.name} is`} an owner.`}
          </Quiet>
        </Text>
      ))}
      {viewer && tokens.some(({ owner }) => owner && owner.id !== viewer.id) && (
        <SmallButton onClick={() => takeOverTokens(id)}>Take over</SmallButton>
      )}
    </Stack>
  );
}

function Calls({ calls, userCount }: DirectoryFragment) {
  return (
    <Stack gap="xs">
      <Title order={3} fz="md">
        Last calls
      </Title>
      <Text c="dimmed">
        Your directory has sent {count(userCount, "user")}. These are its last ten calls that worked, and the
        last ten that failed.
      </Text>
      <Table aria-label="Last calls">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Call</Table.Th>
            <Table.Th>Result</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {calls.map(({ at, method, path, status, error }) => (
            <Table.Tr key={at + method + path}>
              <Table.Td w="40%">
                <Code style={{ overflowWrap: "anywhere" }}>
                  {method} {path}
                </Code>
                <Caption>{moment(at)}</Caption>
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
          Revoke tokens
        </Button>
      )}
      <Button onClick={() => open(<NewTokenDialog tokens={scim.tokens} />)}>New token</Button>
    </Group>
  );
  return (
    <Card
      title="Directory (SCIM)"
      about={say`Let Okta, Entra ID or another directory add people, remove leavers and push its teams as subgroups.`}
      actions={actions}
    >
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
