import { ActionIcon, Checkbox, CloseButton, Group, Paper, Stack, Text } from "@mantine/core";
import { ChevronDown, ChevronRight } from "lucide-react";
import { useState } from "react";
import type { GroupLinkFragment } from "../../gql/graphql";
import { ChildPages } from "../../group/Children";
import { useWords } from "../../language/useWords";

/** The tree under `group`, below a list of what is ticked, since a closed branch hides its ticks. */
export function GroupPicker({ group, chosen, tick }: BranchProps) {
  const t = useWords();
  return (
    <Stack gap={6} mt={6}>
      {chosen.length > 0 && (
        <Paper component="ul" className="rows names" aria-label={t("policy.chosenGroups")}>
          {chosen.map((one) => (
            <Group component="li" key={one.id} justify="space-between" wrap="nowrap">
              <Text>{one.fullPath}</Text>
              <CloseButton
                size="sm"
                aria-label={t("policy.unchoose", { path: one.fullPath })}
                onClick={() => tick(one, false)}
              />
            </Group>
          ))}
        </Paper>
      )}
      <Paper p="xs" role="group" aria-label={t("policy.groups")}>
        <Branch group={group} chosen={chosen} tick={tick} startOpen />
      </Paper>
    </Stack>
  );
}

interface BranchProps {
  group: GroupLinkFragment;
  chosen: GroupLinkFragment[];
  tick: (group: GroupLinkFragment, ticked: boolean) => void;
  startOpen?: boolean;
}

function Branch({ group, chosen, tick, startOpen = false }: BranchProps) {
  const t = useWords();
  const { id, name, kind } = group;
  const [open, setOpen] = useState(startOpen);
  return (
    <div>
      <Group gap={4} wrap="nowrap" mih={30} pl={kind === "PROJECT" ? 26 : 0}>
        {kind === "GROUP" && (
          <ActionIcon
            size={22}
            aria-label={t("policy.groupsIn", { place: name })}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {open ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
          </ActionIcon>
        )}
        <Checkbox
          label={name}
          checked={chosen.some((other) => other.id === id)}
          onChange={({ target }) => tick(group, target.checked)}
        />
      </Group>
      {open && (
        <Stack gap={0} pl="lg">
          <ChildPages id={id}>
            {(child) => <Branch key={child.id} group={child} chosen={chosen} tick={tick} />}
          </ChildPages>
        </Stack>
      )}
    </div>
  );
}
