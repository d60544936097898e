import { ActionIcon, Burger, Group, Menu, NavLink, Text } from "@mantine/core";
import {
  Armchair,
  ChartNoAxesColumn,
  CornerLeftUp,
  LogOut,
  Pencil,
  Plus,
  Settings,
  SlidersHorizontal,
  Trash2,
  Users,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { say } from "../api/product";
import { useStaff } from "../api/viewer";
import { useOpenDialog } from "../ui/dialogs";
import { Avatar, Caption } from "../ui/marks";
import { capitalized, hasChildren, kindName, roleName } from "../ui/words";
import { Children } from "./Children";
import { useGroup } from "./context";
import css from "./group.module.css";
import { CreateGroupDialog, DeleteGroupDialog, LeaveDialog, RenameGroupDialog } from "./groupDialogs";
import { membersPath, mySeatsPath, settingsPath, usagePath } from "./paths";

/** A sidebar, which a narrow screen folds behind a button. */
export function GroupNav() {
  const group = useGroup();
  const open = useOpenDialog();
  const staff = useStaff();
  const [location] = useLocation();
  const [unfolded, setUnfolded] = useState(false);
  const link = (href: string, label: string, icon: ReactNode) => (
    <NavLink
      component={Link}
      href={href}
      className={css.link}
      label={label}
      leftSection={icon}
      aria-current={href === encodeURI(location) ? "page" : undefined}
      onClick={() => setUnfolded(false)}
    />
  );
  return (
    <nav aria-label={say`Group`} className={css.nav}>
      <Group gap="xs" wrap="nowrap" px={4}>
        <Avatar name={group.name} size={36} square />
        <div className={css.name}>
          <Text fw={620} lh={1.3} lineClamp={2}>
            {group.name}
          </Text>
          <Caption>
            {capitalized(kindName(group))}
            {group.viewerRole && ` · ${roleName(group.viewerRole)}`}
          </Caption>
        </div>
        <SettingsMenu />
        <Burger
          className={css.burger}
          size="sm"
          aria-label="Navigation"
          aria-expanded={unfolded}
          opened={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      </Group>
      <div className={css.links} data-unfolded={unfolded || undefined}>
        {link(membersPath(group), group.permissions.read ? "Members" : "Overview", <Users size={16} />)}
        {group.permissions.manageSeats &&
          link(usagePath(group), "Usage quotas", <ChartNoAxesColumn size={16} />)}
        {!staff && link(mySeatsPath(group), "Your seats", <Armchair size={16} />)}
        {(group.permissions.manageUpTo ?? staff) &&
          link(settingsPath(group), "Settings", <SlidersHorizontal size={16} />)}
        {group.parent &&
          link(membersPath(group.parent), `Up to ${group.parent.name}`, <CornerLeftUp size={16} />)}
        {group.permissions.read && hasChildren(group.kind) && !group.managedByDirectory && (
          <>
            <Group justify="space-between" wrap="nowrap" pl="sm" pr={4} mt="md" mih={28}>
              <Text size="xs" fw={550} c="dimmed">
                {say`Subgroups and projects`}
              </Text>
              {group.permissions.administer && (
                <ActionIcon
                  aria-label={say`New subgroup or project`}
                  onClick={() => open(<CreateGroupDialog parent={group} />)}
                >
                  <Plus size={16} />
                </ActionIcon>
              )}
            </Group>
            <Children id={group.id} />
          </>
        )}
      </div>
    </nav>
  );
}

function SettingsMenu() {
  const group = useGroup();
  const { permissions } = group;
  const open = useOpenDialog();
  if (!permissions.administer && !permissions.leave) return null;
  const noun = kindName(group);
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon aria-label={`Settings of this ${noun}`}>
          <Settings size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {permissions.administer && (
          <Menu.Item leftSection={<Pencil size={16} />} onClick={() => open(<RenameGroupDialog />)}>
            Rename {noun}
          </Menu.Item>
        )}
        {permissions.leave && (
          <Menu.Item leftSection={<LogOut size={16} />} onClick={() => open(<LeaveDialog />)}>
            Leave {noun}
          </Menu.Item>
        )}
        {permissions.delete && (
          <Menu.Item
            c="var(--bad)"
            leftSection={<Trash2 size={16} />}
            onClick={() => open(<DeleteGroupDialog />)}
          >
            Delete {noun}
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
