import { ActionIcon, Checkbox, Group, Input, NumberInput, Paper, Stack, Switch } from "@mantine/core";
import { ChevronDown, ChevronRight } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { graphql } from "../../gql";
import type { GroupLinkFragment } from "../../gql/graphql";
import { ChildPages } from "../../group/Children";
import { type AddOn, useGroup } from "../../group/context";
import { FormDialog } from "../../ui/dialogs";
import { count } from "../../ui/words";

const UpdatePolicy = graphql(`
  mutation UpdateAddOnPolicy($input: UpdateAddOnPolicyInput!) {
    updateAddOnPolicy(input: $input) {
      autoAssign
    }
  }
`);

export function PolicyDialog({ addOn }: { addOn: AddOn }) {
  const { root } = useGroup();
  const [autoAssign, setAutoAssign] = useState(addOn.autoAssign);
  const [groupIds, setGroupIds] = useState(addOn.autoAssignGroupIds);
  const [idleDays, setIdleDays] = useState<number | string>(addOn.reclaimAfterIdleDays ?? "");
  const input = {
    groupId: root.id,
    addOn: addOn.addOn,
    autoAssign,
    autoAssignGroupIds: groupIds,
    reclaimAfterIdleDays: idleDays === "" ? null : Number(idleDays),
  };
  const scope =
    groupIds.length === 0
      ? "None chosen, so everyone is in line."
      : `${count(groupIds.length, "group")} chosen, with everything below.`;
  return (
    <FormDialog
      title={`${addOn.name} policy`}
      submit="Save"
      done="Saved the policy."
      onSubmit={() => mutate(UpdatePolicy, { input })}
    >
      <Switch
        label="Assign seats automatically"
        description="Free seats go to people in the order they joined. Turning this off empties the waiting list and takes no seat away."
        withThumbIndicator={false}
        checked={autoAssign}
        onChange={({ target }) => setAutoAssign(target.checked)}
      />
      {autoAssign && (
        <Input.Wrapper label="Only for members of" labelElement="div" description={scope}>
          <Paper p="xs" mt={6} role="group" aria-label="Groups">
            <Branch group={root} chosen={groupIds} choose={setGroupIds} startOpen />
          </Paper>
        </Input.Wrapper>
      )}
      <NumberInput
        label="Reclaim a seat after this many idle days"
        description="Only for someone who is waiting, and after a notice to the holder."
        placeholder="Never"
        value={idleDays}
        onChange={setIdleDays}
      />
    </FormDialog>
  );
}

interface BranchProps {
  group: GroupLinkFragment;
  chosen: string[];
  choose: (ids: string[]) => void;
  startOpen?: boolean;
}

function Branch({ group: { id, name, kind }, chosen, choose, startOpen = false }: BranchProps) {
  const [open, setOpen] = useState(startOpen);
  return (
    <div>
      <Group gap={4} wrap="nowrap" mih={30} pl={kind === "PROJECT" ? 26 : 0}>
        {kind === "GROUP" && (
          <ActionIcon
            size={22}
            aria-label={`Groups in ${name}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {open ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
          </ActionIcon>
        )}
        <Checkbox
          radius="sm"
          label={name}
          checked={chosen.includes(id)}
          onChange={({ target }) =>
            choose(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
          }
        />
      </Group>
      {open && (
        <Stack gap={0} pl="lg">
          <ChildPages id={id}>
            {(child) => <Branch key={child.id} group={child} chosen={chosen} choose={choose} />}
          </ChildPages>
        </Stack>
      )}
    </div>
  );
}
