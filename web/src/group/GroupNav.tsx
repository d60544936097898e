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
import { useStaff } from "../api/viewer";
import { useWords } from "../language/useWords";
import { useOpenDialog } from "../ui/dialogs";
import { Avatar, Caption } from "../ui/marks";
import { Children } from "./Children";
import { useGroup } from "./context";
import css from "./group.module.css";
import { CreateGroupDialog, DeleteGroupDialog, LeaveDialog, RenameGroupDialog } from "./groupDialogs";
import { hasChildren, kindOf } from "./kinds";
import { membersPath, mySeatsPath, settingsPath, usagePath } from "./paths";

/** A sidebar, which a narrow screen folds behind a button. */
export function GroupNav() {
  const t = useWords();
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
    <nav aria-label={t("nav.label")} className={css.nav}>
      <Group gap="xs" wrap="nowrap" px={4}>
        <Avatar name={group.name} size={36} square />
        <div className={css.name}>
          <Text fw={620} lh={1.3} lineClamp={2}>
            {group.name}
          </Text>
          <Caption>
            {t("group.kind", { kind: kindOf(group) })}
            {group.viewerRole && ` · ${t.roleName(group.viewerRole)}`}
          </Caption>
        </div>
        <SettingsMenu />
        <Burger
          className={css.burger}
          size="sm"
          aria-label={t("nav.toggle")}
          aria-expanded={unfolded}
          opened={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      </Group>
      <div className={css.links} data-unfolded={unfolded || undefined}>
        {link(
          membersPath(group),
          group.permissions.read ? t("nav.members") : t("nav.overview"),
          <Users size={16} />,
        )}
        {group.permissions.manageSeats &&
          link(usagePath(group), t("nav.usage"), <ChartNoAxesColumn size={16} />)}
        {!staff && link(mySeatsPath(group), t("nav.mySeats"), <Armchair size={16} />)}
        {(group.permissions.manageUpTo ?? staff) &&
          link(settingsPath(group), t("nav.settings"), <SlidersHorizontal size={16} />)}
        {group.parent &&
          link(
            membersPath(group.parent),
            t("nav.up", { name: group.parent.name }),
            <CornerLeftUp size={16} />,
          )}
        {group.permissions.read && hasChildren(group.kind) && !group.managedByDirectory && (
          <>
            <Group justify="space-between" wrap="nowrap" pl="sm" pr={4} mt="md" mih={28}>
              <Text size="xs" fw={550} c="dimmed">
                {t("nav.children")}
              </Text>
              {group.permissions.administer && (
                <ActionIcon
                  aria-label={t("group.newChild")}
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
  const t = useWords();
  const group = useGroup();
  const { permissions } = group;
  const open = useOpenDialog();
  if (!permissions.administer && !permissions.leave) return null;
  const kind = kindOf(group);
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon aria-label={t("group.menu", { kind })}>
          <Settings size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {permissions.administer && (
          <Menu.Item leftSection={<Pencil size={16} />} onClick={() => open(<RenameGroupDialog />)}>
            {t("group.rename", { kind })}
          </Menu.Item>
        )}
        {permissions.leave && (
          <Menu.Item leftSection={<LogOut size={16} />} onClick={() => open(<LeaveDialog />)}>
            {t("group.leave", { kind })}
          </Menu.Item>
        )}
        {permissions.delete && (
          <Menu.Item
            c="var(--bad)"
            leftSection={<Trash2 size={16} />}
            onClick={() => open(<DeleteGroupDialog />)}
          >
            {t("group.delete", { kind })}
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
