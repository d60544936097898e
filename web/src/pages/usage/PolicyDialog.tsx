import { Input, Switch } from "@mantine/core";
import { useState } from "react";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { GroupLinkFragment } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useAddOn, useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { Pending } from "../../ui/layout";
import { useEdits } from "../../ui/useEdits";
import { wholeNumber, WholeNumberField } from "../../ui/WholeNumberField";
import { GroupPicker } from "./GroupPicker";

const UpdatePolicy = graphql(`
  mutation UpdateAddOnPolicy($input: UpdateAddOnPolicyInput!) {
    updateAddOnPolicy(input: $input) {
      autoAssign
    }
  }
`);

const PolicyGroups = graphql(`
  query PolicyGroups($id: ID!, $addOn: String!) {
    group(id: $id) {
      addOnPurchase(addOn: $addOn) {
        autoAssignGroups {
          ...GroupLink
        }
      }
    }
  }
`);

/** The policy's present groups, with the user's own ticks applied to them. */
function useChosenGroups(addOn: string) {
  const { data, error } = useLiveQuery(PolicyGroups, { id: useGroup().root.id, addOn });
  const [ticks, setTicks] = useState(new Map<string, GroupLinkFragment | null>());
  const present = data?.group?.addOnPurchase?.autoAssignGroups;
  const listed = new Map(present?.map((group) => [group.id, group]));
  return {
    error,
    chosen: present && [...new Map([...listed, ...ticks]).values()].filter((group) => group !== null),
    changed: [...ticks].some(([id, group]) => listed.has(id) !== (group !== null)),
    tick: (group: GroupLinkFragment, ticked: boolean) =>
      setTicks(new Map(ticks).set(group.id, ticked ? group : null)),
  };
}

export function PolicyDialog({ addOn }: { addOn: string }) {
  const t = useWords();
  const { mutate } = useApi();
  const { root } = useGroup();
  const { name, autoAssign, reclaimAfterIdleDays } = useAddOn(addOn);
  const { values, changes, unchanged, edit } = useEdits({
    autoAssign,
    idleDays: String(reclaimAfterIdleDays ?? ""),
  });
  const { chosen, changed, tick, error } = useChosenGroups(addOn);
  const autoAssignGroupIds = changed ? chosen?.map(({ id }) => id) : undefined;
  // Fields that the switch has hidden are not sent.
  const details = values.autoAssign && {
    autoAssignGroupIds,
    reclaimAfterIdleDays:
      changes.idleDays === undefined ? undefined : (wholeNumber(changes.idleDays) ?? null),
  };
  const input = { groupId: root.id, addOn, autoAssign: changes.autoAssign, ...details };
  const edited = values.autoAssign ? !unchanged || changed : autoAssign;
  const scope = chosen?.length ? t("policy.scope", { count: chosen.length }) : t("policy.noScope");
  return (
    <ChangeDialog
      title={t("policy.title", { addOn: name })}
      submit={t("common.save")}
      disabled={!edited}
      change={edited && { updateAddOnPolicy: input }}
      done={t("policy.saved")}
      onSubmit={() => mutate(UpdatePolicy, { input })}
    >
      <Switch
        label={t("policy.automatic")}
        description={t("policy.automaticHint")}
        checked={values.autoAssign}
        onChange={({ target }) => edit({ autoAssign: target.checked })}
      />
      {values.autoAssign && (
        <>
          <Input.Wrapper label={t("policy.onlyFor")} labelElement="div" description={chosen && scope}>
            {chosen ? <GroupPicker group={root} chosen={chosen} tick={tick} /> : <Pending error={error} />}
          </Input.Wrapper>
          <WholeNumberField
            label={t("policy.reclaim")}
            description={t("policy.reclaimHint")}
            placeholder={t("date.never")}
            value={values.idleDays}
            onChange={(idleDays) => edit({ idleDays })}
          />
        </>
      )}
    </ChangeDialog>
  );
}
