import { Button, NavLink } from "@mantine/core";
import { ChevronRight, Plus, Users } from "lucide-react";
import { Link } from "wouter";
import { say } from "../../api/product";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import { CreateGroupDialog } from "../../group/groupDialogs";
import { membersPath } from "../../group/paths";
import { Dialogs, useOpenDialog } from "../../ui/dialogs";
import { SearchField } from "../../ui/fields";
import { ColumnPage, Empty, PageHeading } from "../../ui/layout";
import { List, NoMatches, useListParams } from "../../ui/List";
import { Avatar } from "../../ui/marks";
import { roleName } from "../../ui/words";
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
  const { search, searching, after, paging } = useListParams();
  const answer = useLiveQuery(Home, { search, searching, after });
  const { data } = answer;
  const empty = search ? (
    <NoMatches />
  ) : (
    <Empty icon={Users} title={say`You’re not in a group yet`}>
      {data?.mayCreateGroup ? "Create one, or ask" : "Ask"} {say`an owner of your team’s group`} to invite
      you.
    </Empty>
  );
  return (
    <Dialogs>
      <ColumnPage width={800}>
        <PageHeading
          title={say`Your groups`}
          about={say`Choose a group to see its members and seats.`}
          actions={data?.mayCreateGroup && <NewGroupButton />}
        />
        <WaysIn />
        <List
          connection={data?.groups}
          answer={answer}
          paging={paging}
          counts={[say`group`, say`groups`]}
          toolbar={<SearchField label={say`Search groups`} />}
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
                  description={`${group.fullPath} · ${group.viewerRole ? roleName(group.viewerRole) : say`Member of a subgroup or project`}`}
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
  const open = useOpenDialog();
  return (
    <Button leftSection={<Plus size={16} />} onClick={() => open(<CreateGroupDialog />)}>
      {say`New group`}
    </Button>
  );
}
