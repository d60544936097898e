import { Button, Group, Text } from "@mantine/core";
import { mutate } from "../../api/client";
import { product, say } from "../../api/product";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useStaff } from "../../api/viewer";
import { graphql } from "../../gql";
import type { DomainJoin, Role } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { useOpenDialog } from "../../ui/dialogs";
import { ChoiceField } from "../../ui/fields";
import { Card, Pending } from "../../ui/layout";
import { Notice, Tag } from "../../ui/marks";
import { useEdits } from "../../ui/useEdits";
import { roleName } from "../../ui/words";
import { JoinRoleField } from "./JoinRoleField";

const DomainsDocument = graphql(`
  query Domains($id: ID!) {
    group(id: $id) {
      domains
      domainJoin
      domainRole
    }
  }
`);

const Update = graphql(`
  mutation UpdateJoinPolicy($input: UpdateJoinPolicyInput!) {
    updateJoinPolicy(input: $input) {
      id
    }
  }
`);

interface Policy {
  domainJoin: DomainJoin;
  role: Role;
}

const choices: Record<DomainJoin, string> = {
  OFF: "can’t join",
  APPROVAL: "can ask to join",
  OPEN: "can join without approval",
};

function useDomains() {
  const { data, error } = useLiveQuery(DomainsDocument, { id: useGroup().id });
  const { domains, domainJoin, domainRole: role } = data?.group ?? {};
  return { domains, policy: domainJoin && role ? { domainJoin, role } : undefined, error };
}

export function Domains() {
  const open = useOpenDialog();
  const { domains, policy, error } = useDomains();
  const change = !useStaff() && policy && Boolean(domains?.length) && (
    <Button variant="default" onClick={() => open(<PolicyDialog opened={policy} />)}>
      Change who can join
    </Button>
  );
  return (
    <Card title="Domains" about={`Those that ${product.name} has verified as yours.`} actions={change}>
      {!domains || !policy ? (
        <Pending error={error} />
      ) : domains.length === 0 ? (
        <Text c="dimmed">None is verified. Once one is, you can let users with an address there join.</Text>
      ) : (
        <>
          <Group gap="xs">
            {domains.map((domain) => (
              <Tag key={domain}>{domain}</Tag>
            ))}
          </Group>
          <Text role="status">
            Users with an address at exactly these domains {choices[policy.domainJoin]}
            {policy.domainJoin !== "OFF" && `, as ${roleName(policy.role)}`}.
          </Text>
        </>
      )}
    </Card>
  );
}

function PolicyDialog({ opened }: { opened: Policy }) {
  const { id: groupId, plan } = useGroup();
  const { values, changes, unchanged, edit } = useEdits(useDomains().policy ?? opened);
  const input = { groupId, ...changes };
  return (
    <ChangeDialog
      title="Who can join by their domain"
      submit="Save"
      disabled={unchanged}
      done="Saved who can join."
      change={!unchanged && { updateJoinPolicy: input }}
      onSubmit={() => mutate(Update, { input })}
    >
      <ChoiceField<DomainJoin>
        label="Users at your domains"
        description={say`Whoever may join finds the group on their home page. Nobody else sees it.`}
        choices={choices}
        value={values.domainJoin}
        onChange={(domainJoin) => edit({ domainJoin })}
      />
      <JoinRoleField value={values.role} onChange={(role) => edit({ role })} />
      {values.domainJoin === "OPEN" && plan?.seatControl !== "BLOCK_OVERAGES" && (
        <Notice tone="warn">Nothing caps your seats, so everyone who joins may add to the bill.</Notice>
      )}
    </ChangeDialog>
  );
}
