import { Button, Group, Text } from "@mantine/core";
import { useState } from "react";
import { allRoles, firstRole } from "../../api/roles";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { Role } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { useExplanation } from "../../group/explain";
import { useWords } from "../../language/useWords";
import { FormDialog, useOpenDialog } from "../../ui/dialogs";
import { ChoiceField, useChoice, useParam } from "../../ui/fields";
import { Card, Pending } from "../../ui/layout";
import { Notice } from "../../ui/marks";
import { NoteField } from "../requests/NoteField";
import { isOpen, StateTag, WithdrawButton } from "../requests/states";

const MyRole = graphql(`
  query MyRole($id: ID!, $member: Boolean!) {
    group(id: $id) {
      permissions {
        requestableRoles
      }
      viewerRoleRequest @include(if: $member) {
        ...OwnRequest
        role
      }
    }
  }
`);

const RequestRole = graphql(`
  mutation RequestRole($input: RequestRoleInput!) {
    requestRole(input: $input) {
      id
    }
  }
`);

/** The viewer's role and access, and their request for a higher role. `?role=KEY` offers that one. */
export function RoleCard() {
  const t = useWords();
  const { id, name, viewerRole } = useGroup();
  const open = useOpenDialog();
  const { data, error } = useLiveQuery(MyRole, { id, member: Boolean(viewerRole) });
  const { explanation } = useExplanation({ groupId: id });
  const [linked] = useParam("role");
  const wanted = useChoice<Role>("role", t.roleChoices(allRoles));
  if (!data?.group) return <Pending error={error} />;

  const { permissions, viewerRoleRequest: latest } = data.group;
  const roles = permissions.requestableRoles;
  const request = latest && isOpen(latest) ? latest : undefined;
  const offered = roles.find((role) => role === wanted);
  const mayAsk = offered ? offered !== request?.role : roles.length > 0 && !request;
  const actions = (
    <Group gap="xs">
      {request && <WithdrawButton request={request} />}
      {mayAsk && (
        <Button
          variant={offered ? "filled" : "default"}
          onClick={() => open(<RequestDialog roles={roles} first={offered ?? firstRole(roles)} />)}
        >
          {offered ? t("myRole.askFor", { role: t.roleName(offered) }) : t("myRole.ask")}
        </Button>
      )}
    </Group>
  );
  return (
    <Card
      title={t("myRole.title")}
      about={
        viewerRole
          ? t("myRole.about", { role: t.roleName(viewerRole), place: name })
          : t("myRole.none", { place: name })
      }
      actions={actions}
    >
      {linked && !offered && linked !== viewerRole && <Notice tone="info">{t("myRole.notOffered")}</Notice>}
      {latest?.role && (request ?? latest.state === "DECLINED") && (
        <Group gap="xs">
          <StateTag state={latest.state} />
          <Text>{t("myRole.asked", { role: t.roleName(latest.role) })}</Text>
        </Group>
      )}
      {explanation && <Text role="status">{explanation.summary}</Text>}
    </Card>
  );
}

function RequestDialog({ roles, first }: { roles: Role[]; first: Role }) {
  const t = useWords();
  const { mutate } = useApi();
  const { id: groupId, name } = useGroup();
  const [role, setRole] = useState(first);
  const [note, setNote] = useState("");
  return (
    <FormDialog
      title={t("myRole.askTitle", { place: name })}
      submit={t("request.send")}
      done={t("myRole.asked", { role: t.roleName(role) })}
      onSubmit={() => mutate(RequestRole, { input: { groupId, role, note } })}
    >
      <ChoiceField<Role>
        label={t("common.role")}
        choices={t.roleChoices(roles)}
        value={role}
        onChange={setRole}
      />
      <NoteField value={note} onChange={setNote} />
    </FormDialog>
  );
}
