import { Anchor, Group, Text } from "@mantine/core";
import { History, SearchX, Settings2 } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { useLiveQuery } from "../api/useLiveQuery";
import { graphql } from "../gql";
import { useWords } from "../language/useWords";
import { Dialog } from "../ui/dialogs";
import { ExportButton } from "../ui/downloads";
import { Empty, Pending } from "../ui/layout";
import { List, useLocalPaging } from "../ui/List";
import { Avatar, Caption } from "../ui/marks";
import type { Action } from "../ui/rowActions";
import { useGroup } from "./context";
import { timelineCsv } from "./paths";

const TimelineDocument = graphql(`
  query Timeline($id: ID!, $userId: ID, $search: String, $searching: Boolean!, $after: String) {
    group(id: $id) {
      timeline(userId: $userId, search: $search, first: 25, after: $after) {
        totalCount @skip(if: $searching)
        cappedCount
        pageInfo {
          ...Page
        }
        nodes {
          cursor
          at
          summary
          unnamed
          actor {
            name
          }
        }
      }
    }
  }
`);

const EntryDocument = graphql(`
  query TimelineEntry($id: ID!, $cursor: String!) {
    group(id: $id) {
      timelineEntry(cursor: $cursor) {
        addresses
        users {
          name
        }
      }
    }
  }
`);

/** Opens an entry whose sentence ends its names with "and 2 others". */
function Everyone({ cursor, unnamed }: { cursor: string; unnamed: number }) {
  const t = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Anchor
        component="button"
        size="xs"
        underline="always"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {open ? t("timeline.hideNames") : t("timeline.showNames", { count: unnamed })}
      </Anchor>
      {open && <Names cursor={cursor} />}
    </>
  );
}

function Names({ cursor }: { cursor: string }) {
  const t = useWords();
  const { data, error } = useLiveQuery(EntryDocument, { id: useGroup().root.id, cursor });
  const entry = data?.group?.timelineEntry;
  if (!entry) return <Pending error={error} />;
  return <Text mt={4}>{t.series([...entry.users.map(({ name }) => name), ...entry.addresses])}</Text>;
}

interface Props extends Pick<ComponentProps<typeof List>, "paging" | "toolbar"> {
  userId?: string;
  search?: string | null;
}

export function Timeline({ userId, search, paging, toolbar }: Props) {
  const t = useWords();
  const { root } = useGroup();
  const list = { userId, search };
  const answer = useLiveQuery(TimelineDocument, {
    ...list,
    searching: Boolean(search),
    id: root.id,
    after: paging.after || null,
  });
  const empty = search ? (
    <Empty icon={SearchX} title={t("list.noMatches")}>
      {t("timeline.noMatchesHint")}
    </Empty>
  ) : (
    <Empty icon={History} title={t("timeline.empty")}>
      {t("timeline.emptyHint")}
    </Empty>
  );
  return (
    <List
      answer={answer}
      connection={answer.data?.group?.timeline}
      paging={paging}
      total={(size) => t("timeline.total", size)}
      toolbar={
        <>
          {toolbar}
          <ExportButton path={timelineCsv(root)} list={list} />
        </>
      }
      empty={empty}
    >
      {(entries) => (
        <ol className="rows" aria-label={t("timeline.label")}>
          {entries.map(({ cursor, at, summary, actor, unnamed }) => (
            <Group component="li" key={cursor} gap="sm" wrap="nowrap" align="flex-start">
              {actor ? (
                <Avatar name={actor.name} size={28} />
              ) : (
                <Group data-tone="neutral" justify="center" flex="none" w={28} h={28} bdrs="xl">
                  <Settings2 size={14} />
                </Group>
              )}
              <div>
                <Text>{summary}</Text>
                <Caption>
                  <time dateTime={at}>{t.moment(at)}</time>
                </Caption>
                {unnamed > 0 && <Everyone cursor={cursor} unnamed={unnamed} />}
              </div>
            </Group>
          ))}
        </ol>
      )}
    </List>
  );
}

function HistoryDialog({ user }: { user: { id: string; name: string } }) {
  const t = useWords();
  return (
    <Dialog title={t("timeline.historyTitle", { name: user.name })} wide>
      <Timeline
        userId={user.id}
        paging={useLocalPaging()}
        toolbar={
          <Text c="dimmed" flex={1}>
            {t("sort.newest")}
          </Text>
        }
      />
    </Dialog>
  );
}

/** The row action that opens a person's own history. */
export function useHistoryAction(): Action<{ user: { id: string; name: string } }> {
  const t = useWords();
  const { permissions } = useGroup();
  return {
    label: t("timeline.historyAction"),
    icon: History,
    applies: () => permissions.manageSeats,
    dialog: ([{ user }]) => <HistoryDialog user={user} />,
  };
}
