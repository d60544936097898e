import { Anchor, Breadcrumbs, Group, Paper, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useLiveQuery } from "../api/useLiveQuery";
import { NotFound, Unanswered } from "../shell/deadEnds";
import { Dialogs } from "../ui/dialogs";
import { PageHeading } from "../ui/layout";
import { Children } from "./Children";
import { GroupContext, type Place, PlaceDocument, StandingDocument } from "./context";
import css from "./group.module.css";
import { GroupNav } from "./GroupNav";
import { Live } from "./Live";
import { membersPath } from "./paths";

/** What a group's pages share: its data, its navigation and its live connection. */
export function GroupFrame({ fullPath, children }: { fullPath: string; children: ReactNode }) {
  const { data, error } = useLiveQuery(PlaceDocument, { fullPath });
  if (!data) return <Unanswered error={error} />;
  if (!data.group) return <NotFound />;
  if (!data.group.permissions.read) return <Ancestor place={data.group} />;
  return (
    <Readable key={data.group.id} place={data.group}>
      {children}
    </Readable>
  );
}

function Readable({ place, children }: { place: Place; children: ReactNode }) {
  const { data, error } = useLiveQuery(StandingDocument, {
    id: place.id,
    owner: place.permissions.manageSeats,
  });
  if (!data?.group) return <Unanswered error={error} />;
  return (
    <GroupContext value={{ ...place, ...data.group }}>
      <Dialogs>
        <div className={css.frame}>
          <GroupNav />
          <Stack id="content" className={css.content}>
            <Group justify="space-between" wrap="nowrap" mih={24}>
              <Trail place={place} />
              <Live />
            </Group>
            {children}
          </Stack>
        </div>
      </Dialogs>
    </GroupContext>
  );
}

function Ancestor({ place }: { place: Place }) {
  return (
    <Stack id="content" className={css.content} maw={800}>
      <Trail place={place} />
      <PageHeading
        title={place.name}
        about="You aren’t a member of this group itself. These lead to the places that you belong to."
      />
      <Paper p="xs">
        <Children id={place.id} />
      </Paper>
    </Stack>
  );
}

function Trail({ place: { root, parent, name } }: { place: Place }) {
  const link = (href: string, text: string) => (
    <Anchor component={Link} href={href} c="dimmed">
      {text}
    </Anchor>
  );
  return (
    <nav aria-label="Breadcrumb" className={css.trail}>
      <Breadcrumbs separatorMargin={8}>
        {link("/", "Groups")}
        {parent?.parent && link(membersPath(root), root.name)}
        {parent?.parent && parent.parent.id !== root.id && <Text c="dimmed">…</Text>}
        {parent && link(membersPath(parent), parent.name)}
        <Text>{name}</Text>
      </Breadcrumbs>
    </nav>
  );
}
