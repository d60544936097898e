import { Anchor, Breadcrumbs, Group, Paper, Stack, Text } from "@mantine/core";
import { type ReactNode, use, useEffect, useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { embedded } from "../api/origin";
import { discard, OpeningContext, useLiveQuery } from "../api/useLiveQuery";
import { useWords } from "../language/useWords";
import { NotFound, Unanswered } from "../shell/deadEnds";
import { Dialogs } from "../ui/dialogs";
import { PageHeading } from "../ui/layout";
import { Children } from "./Children";
import { GroupContext, type Place, PlaceDocument, SeatsDocument, useGroup } from "./context";
import css from "./group.module.css";
import { GroupNav } from "./GroupNav";
import { kindOf } from "./kinds";
import { Live } from "./Live";
import { membersPath } from "./paths";

/**
 * The group at a path. Once found it is asked for by id, so that it is not lost when its path changes.
 */
function usePlace(fullPath: string) {
  const [found, setFound] = useState<{ id: string; fullPath: string }>();
  const id = found?.fullPath === fullPath ? found.id : undefined;
  const { data, error, stale } = useLiveQuery(PlaceDocument, id ? { id } : { fullPath });
  if (!stale && !id && data?.group) setFound({ id: data.group.id, fullPath });
  const ofAnotherPath = stale && !id && data?.group?.fullPath !== fullPath;
  return { data: ofAnotherPath ? undefined : data, error };
}

interface Props {
  fullPath: string;
  /** The page's proper address, which replaces one with an old path or another spelling. */
  addressOf: (group: Place) => string;
  /** The page is also for someone who is a member only of a subgroup or project in this group. */
  forMembersBelow?: boolean;
  children: ReactNode;
}

/** What a group's pages share: its data, its navigation and its live connection. */
export function GroupFrame({ fullPath, addressOf, forMembersBelow, children }: Props) {
  const { data, error } = usePlace(fullPath);
  const [path, navigate] = useLocation();
  const query = useSearchParams()[0].toString();
  const address = data?.group && addressOf(data.group);
  useEffect(() => {
    if (address && address !== encodeURI(path))
      navigate(query ? `${address}?${query}` : address, { replace: true });
  }, [address, path, query, navigate]);

  if (!data) return <Unanswered error={error} />;
  if (!data.group) return <NotFound />;
  return (
    <Frame key={data.group.id} place={data.group}>
      {data.group.permissions.read || forMembersBelow ? children : <Ancestor />}
    </Frame>
  );
}

function Frame({ place, children }: { place: Place; children: ReactNode }) {
  const [firstRevision] = useState(place.revision);
  // Nothing tells of the group's changes once its frame has gone.
  const [opening] = useState(use(OpeningContext));
  useEffect(() => () => discard(opening), [opening]);
  const { data, error } = useLiveQuery(SeatsDocument, {
    id: place.id,
    owner: place.permissions.manageSeats,
  });
  if (!data?.group) return <Unanswered error={error} />;
  return (
    <GroupContext value={{ ...place, ...data.group }}>
      {/* Someone who stops being an owner loses the dialogs that show what only owners may read. */}
      <Dialogs key={String(Boolean(data.group.addOnPurchases))}>
        {embedded ? (
          <Stack id="content" tabIndex={-1} gap="md">
            {children}
            <Group justify="flex-end" mih={20}>
              <Live revision={firstRevision} />
            </Group>
          </Stack>
        ) : (
          <div className={css.frame}>
            <GroupNav />
            <Stack id="content" tabIndex={-1} className={css.content}>
              <Group justify="space-between" wrap="nowrap" mih={24}>
                <Breadcrumb place={place} />
                <Live revision={firstRevision} />
              </Group>
              {children}
            </Stack>
          </div>
        )}
      </Dialogs>
    </GroupContext>
  );
}

/** What someone sees of a group if they are a member only of something in it. */
function Ancestor() {
  const t = useWords();
  const group = useGroup();
  return (
    <>
      <PageHeading title={group.name} about={t("group.onlyBelow", { kind: kindOf(group) })} />
      <Paper p="xs">
        <Children id={group.id} />
      </Paper>
    </>
  );
}

function Breadcrumb({ place: { root, parent, name } }: { place: Place }) {
  const t = useWords();
  const link = (href: string, text: string) => (
    <Anchor component={Link} href={href} c="dimmed">
      {text}
    </Anchor>
  );
  return (
    <nav aria-label={t("nav.breadcrumb")} className={css.breadcrumb}>
      <Breadcrumbs separatorMargin={8}>
        {link("/", t("nav.groups"))}
        {parent?.parent && link(membersPath(root), root.name)}
        {parent?.parent && parent.parent.id !== root.id && <Text c="dimmed">…</Text>}
        {parent && link(membersPath(parent), parent.name)}
        <Text>{name}</Text>
      </Breadcrumbs>
    </nav>
  );
}
