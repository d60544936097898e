import { Button, NavLink } from "@mantine/core";
import { ChevronRight, Plus, Users } from "lucide-react";
import { Link } from "wouter";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import { CreateGroupDialog } from "../../group/groupDialogs";
import { membersPath } from "../../group/paths";
import { useWords } from "../../language/useWords";
import { Dialogs, useOpenDialog } from "../../ui/dialogs";
import { SearchField } from "../../ui/fields";
import { ColumnPage, Empty, PageHeading } from "../../ui/layout";
import { List, NoMatches, useListParams } from "../../ui/List";
import { Avatar } from "../../ui/marks";
import { WaysIn } from "../join/WaysIn";

const Home = graphql(`
  query Home($search: String, $searching: Boolean!, $after: String) {
    mayCreateGroup
    groups(search: $search, first: 25, after: $after) {
      totalCount @skip(if: $searching)
      cappedCount
      pageInfo {
        ...Page
      }
      nodes {
        ...GroupLink
        viewerRole
      }
    }
  }
`);

export function HomePage() {
  const t = useWords();
  const { search, searching, after, paging } = useListParams();
  const answer = useLiveQuery(Home, { search, searching, after });
  const { data } = answer;
  const empty = search ? (
    <NoMatches />
  ) : (
    <Empty icon={Users} title={t("home.empty")}>
      {data?.mayCreateGroup ? t("home.createOrAsk") : t("home.ask")}
    </Empty>
  );
  return (
    <Dialogs>
      <ColumnPage width={800}>
        <PageHeading
          title={t("home.title")}
          about={t("home.about")}
          actions={data?.mayCreateGroup && <NewGroupButton />}
        />
        <WaysIn />
        <List
          connection={data?.groups}
          answer={answer}
          paging={paging}
          total={(size) => t("home.total", size)}
          toolbar={<SearchField label={t("home.search")} />}
          empty={empty}
        >
          {(groups) => (
            <div className="rows">
              {groups.map((group) => (
                <NavLink
                  key={group.id}
                  component={Link}
                  href={membersPath(group)}
                  label={<b>{group.name}</b>}
                  description={`${group.fullPath} · ${group.viewerRole ? t.roleName(group.viewerRole) : t("home.memberBelow")}`}
                  leftSection={<Avatar name={group.name} size={40} square />}
                  rightSection={<ChevronRight size={16} />}
                />
              ))}
            </div>
          )}
        </List>
      </ColumnPage>
    </Dialogs>
  );
}

function NewGroupButton() {
  const t = useWords();
  const open = useOpenDialog();
  return (
    <Button leftSection={<Plus size={16} />} onClick={() => open(<CreateGroupDialog />)}>
      {t("group.new")}
    </Button>
  );
}
