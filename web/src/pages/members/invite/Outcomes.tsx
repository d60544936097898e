import { Button, Group, Paper, Stack, Text, TextInput } from "@mantine/core";
import { Download } from "lucide-react";
import { useState } from "react";
import type { InviteStatus } from "../../../gql/graphql";
import { useWords } from "../../../language/useWords";
import type { MessageId } from "../../../language/words";
import { SmallButton } from "../../../ui/controls";
import { CopyButton } from "../../../ui/copy";
import { ChoiceField } from "../../../ui/fields";
import { Caption, Tag, type Tone } from "../../../ui/marks";
import { download } from "./download";
import css from "./invite.module.css";
import type { Outcome } from "./send";

// What needs attention comes first, so that it isn't buried in a long file.
const statuses: Record<InviteStatus, { tone: Tone; done: MessageId; planned?: MessageId }> = {
  INVALID: { tone: "bad", done: "inviteStatus.invalid" },
  UNKNOWN_USER: { tone: "bad", done: "inviteStatus.unknownUser" },
  ADDED: { tone: "good", done: "inviteStatus.added", planned: "inviteStatus.toAdd" },
  INVITED: { tone: "info", done: "inviteStatus.invited", planned: "inviteStatus.toInvite" },
  ALREADY_MEMBER: { tone: "neutral", done: "inviteStatus.alreadyMember" },
  ALREADY_INVITED: { tone: "neutral", done: "inviteStatus.alreadyInvited" },
  DUPLICATE: { tone: "neutral", done: "inviteStatus.repeated" },
  SKIPPED: { tone: "neutral", done: "inviteStatus.skipped" },
};

const step = 100;

const nameOf = ({ user, entry }: Outcome) =>
  user?.username ? `${user.name} (${user.username})` : (user?.name ?? entry);

export function Outcomes({ outcomes, planned }: { outcomes: Outcome[]; planned?: boolean }) {
  const t = useWords();
  const [limit, setLimit] = useState(step);
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<InviteStatus | "">("");
  const byStatus = Object.groupBy(outcomes, ({ status }) => status);
  const present = (Object.keys(statuses) as InviteStatus[]).filter((status) => byStatus[status]);
  const only = chosen && byStatus[chosen] ? chosen : "";
  const sought = search.trim().toLowerCase();
  const listed = (only ? [only] : present)
    .flatMap((status) => byStatus[status] ?? [])
    .filter((outcome) => !sought || `${outcome.entry} ${nameOf(outcome)}`.toLowerCase().includes(sought));
  const label = (status: InviteStatus) =>
    t((planned ? statuses[status].planned : undefined) ?? statuses[status].done);
  const save = () =>
    download(`invite-${planned ? "preview" : "results"}${only && `-${only.toLowerCase()}`}.csv`, [
      ["row", "entry", "outcome", "role", "expires_on", "message", "link"],
      ...listed.map(({ row, entry, status, role, expiresOn, message, acceptUrl }) => [
        row?.toString(),
        entry,
        label(status),
        role,
        expiresOn,
        message,
        acceptUrl,
      ]),
    ]);

  return (
    <Stack gap="xs">
      <Group gap={6} role="status">
        {present.map((status) => (
          <Tag key={status} tone={statuses[status].tone}>
            {t("common.labelled", { label: label(status), value: t.number(byStatus[status]?.length ?? 0) })}
          </Tag>
        ))}
      </Group>
      {outcomes.length > 1 && (
        <Group gap="xs">
          <TextInput
            type="search"
            size="xs"
            flex="1 1 140px"
            aria-label={t("outcomes.search")}
            placeholder={t("outcomes.search")}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            // Enter would send the form around a preview.
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
          <ChoiceField<InviteStatus | "">
            size="xs"
            aria-label={t("outcomes.filter")}
            choices={{
              "": t("outcomes.all"),
              ...Object.fromEntries(present.map((status) => [status, label(status)])),
            }}
            value={only}
            onChange={setChosen}
          />
          <SmallButton leftSection={<Download size={14} />} onClick={save}>
            {t("outcomes.download")}
          </SmallButton>
        </Group>
      )}
      <Paper
        component="ul"
        className={`rows ${css.outcomes}`}
        aria-label={planned ? t("outcomes.preview") : t("outcomes.label")}
        tabIndex={0}
      >
        {listed.slice(0, limit).map((outcome, index) => (
          <OutcomeRow key={index} outcome={outcome} label={label(outcome.status)} />
        ))}
        {listed.length === 0 && <li>{t("outcomes.noMatch")}</li>}
        {listed.length > limit && (
          <li>
            <Button size="xs" variant="subtle" onClick={() => setLimit(limit + step)}>
              {t("common.showMore")}
            </Button>
          </li>
        )}
      </Paper>
    </Stack>
  );
}

function OutcomeRow({ outcome, label }: { outcome: Outcome; label: string }) {
  const t = useWords();
  const { row, status, role, expiresOn, message, acceptUrl } = outcome;
  const details = [
    row && t("outcomes.row", { row }),
    role && t.roleName(role),
    expiresOn && t("common.expires", { date: t.utcDay(expiresOn) }),
    message,
  ];
  return (
    <Group component="li" gap="xs">
      <Stack gap={0} flex="1 1 180px">
        <Text fw={550}>{nameOf(outcome)}</Text>
        <Caption>{details.filter(Boolean).join(" · ")}</Caption>
      </Stack>
      {acceptUrl && <CopyButton text={acceptUrl} label={t("common.copyLink")} size="compact-xs" />}
      <Tag tone={statuses[status].tone}>{label}</Tag>
    </Group>
  );
}
