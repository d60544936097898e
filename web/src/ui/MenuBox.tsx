import { Menu } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  danger?: boolean;
  onClick: () => void;
}

export interface MenuProps {
  button: ReactElement<{ "aria-disabled"?: boolean }>;
  heading?: string;
  width?: number;
  items: (MenuItem | false)[];
}

/** A button and the menu that it opens. Pages use it through `MenuButton`. */
export function MenuBox({ button, heading, width, items }: MenuProps) {
  return (
    <Menu width={width}>
      <Menu.Target>{button}</Menu.Target>
      <Menu.Dropdown>
        {heading && <Menu.Label>{heading}</Menu.Label>}
        {items
          .filter((item) => item !== false)
          .map(({ label, icon: Icon, danger, onClick }) => (
            <Menu.Item
              key={label}
              c={danger ? "var(--bad)" : undefined}
              leftSection={<Icon size={16} />}
              onClick={onClick}
            >
              {label}
            </Menu.Item>
          ))}
      </Menu.Dropdown>
    </Menu>
  );
}
