import { Button, NavLink, Text } from "@mantine/core";
import { Box, Folder } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useLiveQuery } from "../api/useLiveQuery";
import { graphql } from "../gql";
import type { GroupLinkFragment } from "../gql/graphql";
import { useWords } from "../language/useWords";
import { ErrorNotice } from "../ui/marks";
import css from "./group.module.css";
import { membersPath } from "./paths";

const ChildrenDocument = graphql(`
  query Children($id: ID!, $after: String) {
    group(id: $id) {
      children(first: 20, after: $after) {
        nodes {
          ...GroupLink
        }
        pageInfo {
          ...Page
        }
      }
    }
  }
`);

/** One page of a group's children, and the pages after it on request. */
export function ChildPages({ id, after, none, children: render }: ChildPagesProps) {
  const t = useWords();
  const { data, error } = useLiveQuery(ChildrenDocument, { id, after });
  const [more, setMore] = useState(false);
  const page = data?.group?.children;
  if (!page) return <ErrorNotice error={error} />;
  if (page.nodes.length === 0) return none;
  return (
    <>
      {page.nodes.map(render)}
      {page.pageInfo.hasNextPage &&
        (more ? (
          <ChildPages id={id} after={page.pageInfo.endCursor}>
            {render}
          </ChildPages>
        ) : (
          <Button size="xs" variant="subtle" onClick={() => setMore(true)}>
            {t("common.showMore")}
          </Button>
        ))}
    </>
  );
}

interface ChildPagesProps {
  id: string;
  after?: string | null;
  none?: ReactNode;
  children: (child: GroupLinkFragment) => ReactNode;
}

export function Children({ id }: { id: string }) {
  const t = useWords();
  return (
    <ChildPages
      id={id}
      none={
        <Text c="dimmed" px="sm" py={6}>
          {t("nav.noChildren")}
        </Text>
      }
    >
      {(child) => (
        <NavLink
          key={child.id}
          component={Link}
          href={membersPath(child)}
          className={css.link}
          label={child.name}
          leftSection={child.kind === "PROJECT" ? <Box size={16} /> : <Folder size={16} />}
        />
      )}
    </ChildPages>
  );
}
