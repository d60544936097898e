import { Group, Paper } from "@mantine/core";
import { SearchX } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Answer } from "../api/useLiveQuery";
import { graphql } from "../gql";
import type { PageFragment } from "../gql/graphql";
import { useWords } from "../language/useWords";
import type { Words } from "../language/words";
import { SmallButton } from "./controls";
import { useParam } from "./fields";
import { Empty, Pending } from "./layout";
import { Caption } from "./marks";
import css from "./table.module.css";

graphql(`
  fragment Page on PageInfo {
    hasNextPage
    endCursor
  }
`);

export interface Connection<Node> {
  nodes: Node[];
  /** Left out of a search, whose matches take long to count. */
  totalCount?: number;
  cappedCount: number;
  pageInfo: PageFragment;
}

/** How many there are, and that number as it is shown: "1,000+" where the server has stopped counting. */
export type Size = { count: number; shown: string };

function sizeOf(t: Words, { totalCount, cappedCount }: Connection<unknown>): Size {
  if (totalCount === undefined) return { count: cappedCount, shown: t.capped(cappedCount) };
  return { count: totalCount, shown: t.number(totalCount) };
}

interface Paging {
  after: string;
  goTo: (after: string, replace?: boolean) => void;
}

/** The search and page that the address asks for, as query variables and as controls. */
export function useListParams() {
  const [search] = useParam("search");
  const [after, goTo] = useParam("after");
  return {
    search: search.trim() || null,
    searching: search.trim() !== "",
    after: after || null,
    paging: { after, goTo },
  };
}

/** Paging for a list in a dialog, which has no address. */
export function useLocalPaging(): Paging {
  const [after, goTo] = useState("");
  return { after, goTo };
}

export interface ListProps<Node> {
  answer: Answer;
  connection: Connection<Node> | null | undefined;
  paging: Paging;
  /** Words the list's total. */
  total: (size: Size) => string;
  toolbar?: ReactNode;
  empty: ReactNode;
  children: (nodes: Node[]) => ReactNode;
}

/** The frame of every paged list: its toolbar, its loading, empty and error states, and its pager. */
export function List<Node>({ answer, connection, paging, total, toolbar, empty, children }: ListProps<Node>) {
  const t = useWords();
  // Cursors lead only forward, so the way back is remembered. A shared link has only the way to the start.
  const [cameFrom, setCameFrom] = useState<Record<string, string>>({});
  const { after, goTo } = paging;
  const next = connection?.pageInfo.hasNextPage ? connection.pageInfo.endCursor : null;
  const previous = cameFrom[after] ?? "";

  const frame = useRef<HTMLDivElement>(null);
  const turnTo = (cursor: string) => {
    goTo(cursor);
    frame.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView();
  };
  const forward = () => {
    if (!next || answer.stale) return;
    setCameFrom({ ...cameFrom, [next]: after });
    turnTo(next);
  };

  const emptied = after !== "" && !answer.stale && connection?.nodes.length === 0;
  const stepBack = useEffectEvent(() => goTo(previous, true));
  useEffect(() => {
    if (emptied) stepBack();
  }, [emptied]);

  const shown = connection?.nodes.length === 0 && (emptied || answer.stale) ? undefined : connection;
  return (
    <Paper ref={frame} tabIndex={-1} className={css.list}>
      {toolbar && (
        <Group gap="xs" className={css.toolbar}>
          {toolbar}
        </Group>
      )}
      {!shown ? (
        <Pending error={answer.error} />
      ) : shown.nodes.length > 0 ? (
        <div inert={answer.stale}>{children(shown.nodes)}</div>
      ) : (
        empty
      )}
      {(after || Boolean(connection?.cappedCount)) && (
        <Group justify="space-between" className={css.footer}>
          <Caption>{connection && total(sizeOf(t, connection))}</Caption>
          {(after || next) && (
            <Group gap="xs">
              <SmallButton disabled={!after} onClick={() => turnTo(previous)}>
                {after && !(after in cameFrom) ? t("list.firstPage") : t("list.previous")}
              </SmallButton>
              <SmallButton disabled={!next} onClick={forward}>
                {t("list.next")}
              </SmallButton>
            </Group>
          )}
        </Group>
      )}
    </Paper>
  );
}

export function NoMatches() {
  const t = useWords();
  return (
    <Empty icon={SearchX} title={t("list.noMatches")}>
      {t("list.noMatchesHint")}
    </Empty>
  );
}
