import { ActionIcon, Burger, Group, NavLink, Text } from "@mantine/core";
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
import { MenuButton } from "../ui/MenuButton";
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
    <MenuButton
      button={
        <ActionIcon aria-label={t("group.menu", { kind })}>
          <Settings size={16} />
        </ActionIcon>
      }
      items={[
        permissions.administer && {
          label: t("group.rename", { kind }),
          icon: Pencil,
          onClick: () => open(<RenameGroupDialog />),
        },
        permissions.leave && {
          label: t("group.leave", { kind }),
          icon: LogOut,
          onClick: () => open(<LeaveDialog />),
        },
        permissions.delete && {
          label: t("group.delete", { kind }),
          icon: Trash2,
          danger: true,
          onClick: () => open(<DeleteGroupDialog />),
        },
      ]}
    />
  );
}
