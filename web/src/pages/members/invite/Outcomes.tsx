import { Button, Group, Paper, Stack, Text } from "@mantine/core";
import { useState } from "react";
import type { InviteStatus } from "../../../gql/graphql";
import { Tag, type Tone } from "../../../ui/marks";
import { number } from "../../../ui/words";
import { CopyButton } from "../invitationActions";
import css from "./invite.module.css";
import type { Outcome } from "./send";

// What needs attention comes first, so that it isn't buried in a long file.
const statuses: Record<InviteStatus, { tone: Tone; done: string; planned?: string }> = {
  INVALID: { tone: "bad", done: "Not valid" },
  UNKNOWN_USER: { tone: "bad", done: "Unknown user" },
  ADDED: { tone: "good", done: "Added", planned: "To add" },
  INVITED: { tone: "info", done: "Invited", planned: "To invite" },
  ALREADY_MEMBER: { tone: "neutral", done: "Already a member" },
  ALREADY_INVITED: { tone: "neutral", done: "Already invited" },
  DUPLICATE: { tone: "neutral", done: "Repeated" },
  SKIPPED: { tone: "neutral", done: "Skipped" },
};

const step = 100;

export function Outcomes({ outcomes, planned }: { outcomes: Outcome[]; planned?: boolean }) {
  const [limit, setLimit] = useState(step);
  const byStatus = Object.groupBy(outcomes, ({ status }) => status);
  const present = (Object.keys(statuses) as InviteStatus[]).filter((status) => byStatus[status]);
  const ordered = present.flatMap((status) => byStatus[status] ?? []);
  const tag = (status: InviteStatus, suffix = "") => {
    const { tone, done, planned: toDo = done } = statuses[status];
    return (
      <Tag key={status} tone={tone}>
        {(planned ? toDo : done) + suffix}
      </Tag>
    );
  };
  return (
    <Stack gap="xs">
      <Group gap={6} role="status">
        {present.map((status) => tag(status, `: ${number(byStatus[status]?.length ?? 0)}`))}
      </Group>
      <Paper
        component="ul"
        className={`rows ${css.outcomes}`}
        aria-label={planned ? "Preview" : "Outcomes"}
        tabIndex={0}
      >
        {ordered.slice(0, limit).map(({ entry, row, status, message, user, acceptUrl }, index) => (
          <Group component="li" key={index} gap="xs">
            <Stack gap={0} flex="1 1 180px">
              <Text fw={550}>{user ? `${user.name} (${user.username})` : entry}</Text>
              <Text size="xs" c="dimmed">
                {[row && `Row ${number(row)}`, message].filter(Boolean).join(" · ")}
              </Text>
            </Stack>
            {acceptUrl && <CopyButton text={acceptUrl} label="Copy link" size="compact-xs" />}
            {tag(status)}
          </Group>
        ))}
        {ordered.length > limit && (
          <li>
            <Button size="xs" variant="subtle" onClick={() => setLimit(limit + step)}>
              Show more
            </Button>
          </li>
        )}
      </Paper>
    </Stack>
  );
}
