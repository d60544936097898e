import { Button, Group, Text } from "@mantine/core";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useStaff } from "../../api/viewer";
import { graphql } from "../../gql";
import type { DomainJoin, Role } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { useOpenDialog } from "../../ui/dialogs";
import { ChoiceField } from "../../ui/fields";
import { Card, Pending } from "../../ui/layout";
import { Notice, Tag } from "../../ui/marks";
import { useEdits } from "../../ui/useEdits";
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

const sentences = {
  OFF: "domains.off",
  APPROVAL: "domains.approval",
  OPEN: "domains.open",
} as const;

function useDomains() {
  const { data, error } = useLiveQuery(DomainsDocument, { id: useGroup().id });
  const { domains, domainJoin, domainRole: role } = data?.group ?? {};
  return { domains, policy: domainJoin && role ? { domainJoin, role } : undefined, error };
}

export function Domains() {
  const t = useWords();
  const open = useOpenDialog();
  const { domains, policy, error } = useDomains();
  const change = !useStaff() && policy && Boolean(domains?.length) && (
    <Button variant="default" onClick={() => open(<PolicyDialog opened={policy} />)}>
      {t("domains.change")}
    </Button>
  );
  return (
    <Card title={t("domains.title")} about={t("domains.about")} actions={change}>
      {!domains || !policy ? (
        <Pending error={error} />
      ) : domains.length === 0 ? (
        <Text c="dimmed">{t("domains.empty")}</Text>
      ) : (
        <>
          <Group gap="xs">
            {domains.map((domain) => (
              <Tag key={domain}>{domain}</Tag>
            ))}
          </Group>
          <Text role="status">{t(sentences[policy.domainJoin], { role: t.roleName(policy.role) })}</Text>
        </>
      )}
    </Card>
  );
}

function PolicyDialog({ opened }: { opened: Policy }) {
  const t = useWords();
  const { mutate } = useApi();
  const { id: groupId, plan } = useGroup();
  const { values, changes, unchanged, edit } = useEdits(useDomains().policy ?? opened);
  const input = { groupId, ...changes };
  return (
    <ChangeDialog
      title={t("domains.dialogTitle")}
      submit={t("common.save")}
      disabled={unchanged}
      done={t("domains.saved")}
      change={!unchanged && { updateJoinPolicy: input }}
      onSubmit={() => mutate(Update, { input })}
    >
      <ChoiceField<DomainJoin>
        label={t("domains.choice.label")}
        description={t("domains.choice.hint")}
        choices={{
          OFF: t("domains.choice.off"),
          APPROVAL: t("domains.choice.approval"),
          OPEN: t("domains.choice.open"),
        }}
        value={values.domainJoin}
        onChange={(domainJoin) => edit({ domainJoin })}
      />
      <JoinRoleField value={values.role} onChange={(role) => edit({ role })} />
      {values.domainJoin === "OPEN" && plan?.seatControl !== "BLOCK_OVERAGES" && (
        <Notice tone="warn">{t("domains.billWarning")}</Notice>
      )}
    </ChangeDialog>
  );
}
