import { Button, Group, Stack, Text } from "@mantine/core";
import { Link2 } from "lucide-react";
import { mutate } from "../../api/client";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useStaff } from "../../api/viewer";
import { graphql } from "../../gql";
import type { JoinLinksQuery } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { SmallButton } from "../../ui/controls";
import { useOpenDialog } from "../../ui/dialogs";
import { Card, Pending } from "../../ui/layout";
import { Caption, Tag } from "../../ui/marks";
import { count, number, roleName, rolesUpTo, utcDay } from "../../ui/words";
import { NewLinkDialog } from "./NewLinkDialog";

const Links = graphql(`
  query JoinLinks($id: ID!) {
    group(id: $id) {
      joinLinks {
        id
        role
        expiresOn
        maxUses
        uses
        needsApproval
        createdBy {
          name
        }
      }
    }
  }
`);

const Revoke = graphql(`
  mutation RevokeJoinLink($input: RevokeJoinLinkInput!) {
    revokeJoinLink(input: $input) {
      id
    }
  }
`);

type JoinLink = NonNullable<JoinLinksQuery["group"]>["joinLinks"][number];

const describe = ({ uses, maxUses, expiresOn, createdBy }: JoinLink) =>
  [
    maxUses ? `${number(uses)} of ${count(maxUses, "use")}` : count(uses, "use"),
    `Expires ${utcDay(expiresOn)}`,
    `Made by ${createdBy?.name ?? "the application"}`,
  ].join(" · ");

export function JoinLinks() {
  const { id, permissions } = useGroup();
  const open = useOpenDialog();
  const { data, error } = useLiveQuery(Links, { id });
  const links = data?.group?.joinLinks;
  const create = !useStaff() && (
    <Button leftSection={<Link2 size={16} />} onClick={() => open(<NewLinkDialog />)}>
      New link
    </Button>
  );
  return (
    <Card title="Join links" about="Anyone who is signed in and has a link can ask to join." actions={create}>
      {!links && <Pending error={error} />}
      {links?.length === 0 && <Text c="dimmed">There are no links.</Text>}
      {links?.map((link) => (
        <Group key={link.id} role="group" aria-label={`Link for ${roleName(link.role)}`} gap="sm">
          <Stack gap={2} flex="1 1 240px">
            <Group gap="xs">
              <Text fw={550}>{roleName(link.role)}</Text>
              {link.needsApproval ? <Tag>Needs approval</Tag> : <Tag tone="warn">No approval</Tag>}
              {link.uses === link.maxUses && <Tag>Used up</Tag>}
            </Group>
            <Caption>{describe(link)}</Caption>
          </Stack>
          {rolesUpTo(permissions.manageUpTo).includes(link.role) && (
            <SmallButton onClick={() => open(<RevokeDialog link={link} />)}>Revoke</SmallButton>
          )}
        </Group>
      ))}
    </Card>
  );
}

function RevokeDialog({ link }: { link: JoinLink }) {
  const input = { groupId: useGroup().id, joinLinkId: link.id };
  return (
    <ChangeDialog
      title={`Revoke this link for ${roleName(link.role)}?`}
      submit="Revoke"
      danger
      done="The link no longer works."
      change={{ revokeJoinLink: input }}
      onSubmit={() => mutate(Revoke, { input })}
    >
      <Text c="dimmed">{describe(link)}</Text>
      <Text>Those who have joined by it stay.</Text>
    </ChangeDialog>
  );
}
