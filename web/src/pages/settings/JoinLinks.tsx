import { Button, Group, Stack, Text } from "@mantine/core";
import { Link2 } from "lucide-react";
import { rolesUpTo } from "../../api/roles";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useStaff } from "../../api/viewer";
import { graphql } from "../../gql";
import type { JoinLinksQuery } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { SmallButton } from "../../ui/controls";
import { useOpenDialog } from "../../ui/dialogs";
import { Card, Pending } from "../../ui/layout";
import { Caption, Tag } from "../../ui/marks";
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

const describe = (t: Words, { uses, maxUses, expiresOn, createdBy }: JoinLink) =>
  [
    maxUses ? t("joinLinks.usesOf", { uses, most: maxUses }) : t("joinLinks.uses", { uses }),
    t("common.expires", { date: t.utcDay(expiresOn) }),
    createdBy ? t("joinLinks.madeBy", { name: createdBy.name }) : t("joinLinks.madeByApplication"),
  ].join(" · ");

export function JoinLinks() {
  const t = useWords();
  const { id, permissions } = useGroup();
  const open = useOpenDialog();
  const { data, error } = useLiveQuery(Links, { id });
  const links = data?.group?.joinLinks;
  const create = !useStaff() && (
    <Button leftSection={<Link2 size={16} />} onClick={() => open(<NewLinkDialog />)}>
      {t("joinLinks.new")}
    </Button>
  );
  return (
    <Card title={t("joinLinks.title")} about={t("joinLinks.about")} actions={create}>
      {!links && <Pending error={error} />}
      {links?.length === 0 && <Text c="dimmed">{t("joinLinks.empty")}</Text>}
      {links?.map((link) => (
        <Group
          key={link.id}
          role="group"
          aria-label={t("joinLinks.linkFor", { role: t.roleName(link.role) })}
          gap="sm"
        >
          <Stack gap={2} flex="1 1 240px">
            <Group gap="xs">
              <Text fw={550}>{t.roleName(link.role)}</Text>
              {link.needsApproval ? (
                <Tag>{t("joinLinks.needsApproval")}</Tag>
              ) : (
                <Tag tone="warn">{t("joinLinks.noApproval")}</Tag>
              )}
              {link.uses === link.maxUses && <Tag>{t("joinLinks.usedUp")}</Tag>}
            </Group>
            <Caption>{describe(t, link)}</Caption>
          </Stack>
          {rolesUpTo(permissions.manageUpTo).includes(link.role) && (
            <SmallButton onClick={() => open(<RevokeDialog link={link} />)}>
              {t("joinLinks.revoke")}
            </SmallButton>
          )}
        </Group>
      ))}
    </Card>
  );
}

function RevokeDialog({ link }: { link: JoinLink }) {
  const t = useWords();
  const { mutate } = useApi();
  const input = { groupId: useGroup().id, joinLinkId: link.id };
  return (
    <ChangeDialog
      title={t("joinLinks.revokeTitle", { role: t.roleName(link.role) })}
      submit={t("joinLinks.revoke")}
      danger
      done={t("joinLinks.revoked")}
      change={{ revokeJoinLink: input }}
      onSubmit={() => mutate(Revoke, { input })}
    >
      <Text c="dimmed">{describe(t, link)}</Text>
      <Text>{t("joinLinks.revokeHint")}</Text>
    </ChangeDialog>
  );
}
