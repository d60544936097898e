import { Anchor, Group } from "@mantine/core";
import { Link } from "wouter";
import { Avatar, Caption } from "../../ui/marks";

/** Has the path too, since the groups of different customers may have one name. */
export function GroupLabel({ group, href }: { group: { name: string; fullPath: string }; href: string }) {
  return (
    <Group gap="sm" wrap="nowrap">
      <Avatar name={group.name} square />
      <div style={{ overflowWrap: "anywhere" }}>
        <Anchor component={Link} href={href} fw={550} c="inherit">
          <bdi>{group.name}</bdi>
        </Anchor>
        <Caption>{group.fullPath}</Caption>
      </div>
    </Group>
  );
}
