import { Input, Switch } from "@mantine/core";
import { useState } from "react";
import { mutate } from "../../api/client";
import { say } from "../../api/product";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { GroupLinkFragment } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useAddOn, useGroup } from "../../group/context";
import { Pending } from "../../ui/layout";
import { useEdits } from "../../ui/useEdits";
import { wholeNumber, WholeNumberField } from "../../ui/WholeNumberField";
import { count } from "../../ui/words";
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
  const scope = chosen?.length
    ? `${count(chosen.length, say`group`, say`groups`)} chosen, with everything below.`
    : "None chosen, so everyone is in line.";
  return (
    <ChangeDialog
      title={`${name} policy`}
      submit="Save"
      disabled={!edited}
      change={edited && { updateAddOnPolicy: input }}
      done="Saved the policy."
      onSubmit={() => mutate(UpdatePolicy, { input })}
    >
      <Switch
        label="Assign seats automatically"
        description="Free seats go to people in the order they joined. While this is off, nobody waits for a seat and no idle seat is reclaimed."
        checked={values.autoAssign}
        onChange={({ target }) => edit({ autoAssign: target.checked })}
      />
      {values.autoAssign && (
        <>
          <Input.Wrapper label="Only for members of" labelElement="div" description={chosen && scope}>
            {chosen ? <GroupPicker group={root} chosen={chosen} tick={tick} /> : <Pending error={error} />}
          </Input.Wrapper>
          <WholeNumberField
            label="Reclaim a seat after this many idle days"
            description="Only for someone who is waiting, and after a notice to the holder."
            placeholder="Never"
            value={values.idleDays}
            onChange={(idleDays) => edit({ idleDays })}
          />
        </>
      )}
    </ChangeDialog>
  );
}
