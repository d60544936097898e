import { Button, Group, Paper, Text } from "@mantine/core";
import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { graphql } from "../gql";
import type { PageFragment } from "../gql/graphql";
import { useParam } from "./fields";
import { Empty, Pending } from "./layout";
import css from "./table.module.css";

graphql(`
  fragment Page on PageInfo {
    hasNextPage
    endCursor
  }
`);

export interface Connection<Node> {
  nodes: Node[];
  totalCount: number;
  pageInfo: PageFragment;
}

interface Paging {
  after: string;
  goTo: (after: string) => void;
}

/** The search and page that the address asks for, as query variables and as controls. */
export function useListParams() {
  const [search] = useParam("search");
  const [after, goTo] = useParam("after");
  return { variables: { search: search.trim() || null, after: after || null }, paging: { after, goTo } };
}

/** Paging for a list in a dialog, which has no address. */
export function useLocalPaging(): Paging {
  const [after, goTo] = useState("");
  return { after, goTo };
}

interface ListProps<Node> {
  connection: Connection<Node> | null | undefined;
  error: unknown;
  paging: Paging;
  total: (n: number) => string;
  toolbar?: ReactNode;
  empty: ReactNode;
  children: (nodes: Node[]) => ReactNode;
}

/** The frame of every paged list: its toolbar, its loading, empty and error states, and its pager. */
export function List<Node>({ connection, error, paging, total, toolbar, empty, children }: ListProps<Node>) {
  // Cursors lead only forward, so the way back is remembered. A shared link has only the way to the start.
  const [cameFrom, setCameFrom] = useState<Record<string, string>>({});
  const { after, goTo } = paging;
  const next = connection?.pageInfo.hasNextPage ? connection.pageInfo.endCursor : null;
  const forward = () => {
    if (!next || next === after) return;
    setCameFrom({ ...cameFrom, [next]: after });
    goTo(next);
  };
  return (
    <Paper className={css.list}>
      {toolbar && (
        <Group gap="xs" className={css.toolbar}>
          {toolbar}
        </Group>
      )}
      {!connection ? (
        <Pending error={error} />
      ) : connection.nodes.length > 0 ? (
        children(connection.nodes)
      ) : (
        empty
      )}
      {(after || Boolean(connection?.totalCount)) && (
        <Group justify="space-between" className={css.footer}>
          <Text size="xs" c="dimmed">
            {connection && total(connection.totalCount)}
          </Text>
          {(after || next) && (
            <Group gap="xs">
              <Button
                size="xs"
                variant="default"
                disabled={!after}
                onClick={() => goTo(cameFrom[after] ?? "")}
              >
                {after && !(after in cameFrom) ? "First page" : "Previous"}
              </Button>
              <Button size="xs" variant="default" disabled={!next} onClick={forward}>
                Next
              </Button>
            </Group>
          )}
        </Group>
      )}
    </Paper>
  );
}

export function NoMatches() {
  return (
    <Empty icon={SearchX} title="No matches">
      Try another search or filter. A search matches from the start of a word.
    </Empty>
  );
}
