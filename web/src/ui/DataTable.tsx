import { ActionIcon, Button, Checkbox, Group, Menu, Text, VisuallyHidden } from "@mantine/core";
import { Ellipsis, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import css from "./table.module.css";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
}

export interface Action<Row> {
  label: string;
  icon: LucideIcon;
  danger?: boolean;
  /** Also offered for a selection, where it acts on the selected rows that it applies to. */
  bulk?: boolean;
  applies?: (row: Row) => boolean;
  run: (rows: [Row, ...Row[]]) => void;
}

interface Props<Row> {
  label: string;
  rows: Row[];
  identify: (row: Row) => { id: string; name: string };
  columns: Column<Row>[];
  actions: Action<Row>[];
}

export function DataTable<Row>({ label, rows, identify, columns, actions }: Props<Row>) {
  const [chosen, choose] = useState<string[]>([]);
  const actionsFor = (row: Row) => actions.filter((action) => action.applies?.(row) ?? true);
  const idOf = (row: Row) => identify(row).id;
  const selectable = rows.filter((row) => actionsFor(row).some((action) => action.bulk));
  // Only rows in sight count as selected, so that no action reaches someone unseen.
  const selected = selectable.filter((row) => chosen.includes(idOf(row)));
  const all = selected.length === selectable.length;

  return (
    <>
      <table className={css.table} aria-label={label} data-selectable={selectable.length > 0 || undefined}>
        <thead>
          <tr>
            {selectable.length > 0 && (
              <th className={css.check}>
                <Checkbox
                  size="xs"
                  radius="sm"
                  aria-label="Select all on this page"
                  checked={all}
                  indeterminate={!all && selected.length > 0}
                  onChange={() => choose(all ? [] : selectable.map(idOf))}
                />
              </th>
            )}
            {columns.map(({ title }) => (
              <th key={title}>{title}</th>
            ))}
            <th className={css.menu}>
              <VisuallyHidden>Actions</VisuallyHidden>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const { id, name } = identify(row);
            const checked = selected.includes(row);
            return (
              <tr key={id} data-selected={checked || undefined}>
                {selectable.length > 0 && (
                  <td className={css.check}>
                    {selectable.includes(row) && (
                      <Checkbox
                        size="xs"
                        radius="sm"
                        aria-label={`Select ${name}`}
                        checked={checked}
                        onChange={() =>
                          choose(checked ? chosen.filter((other) => other !== id) : [...chosen, id])
                        }
                      />
                    )}
                  </td>
                )}
                {columns.map(({ title, cell }, index) => (
                  <td key={title} className={index === 0 ? css.subject : css.detail} data-title={title}>
                    {cell(row)}
                  </td>
                ))}
                <td className={css.menu}>
                  <RowMenu name={name} row={row} actions={actionsFor(row)} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {selected.length > 0 && <SelectionBar selected={selected} actions={actions} clear={() => choose([])} />}
    </>
  );
}

function RowMenu<Row>({ name, row, actions }: { name: string; row: Row; actions: Action<Row>[] }) {
  if (actions.length === 0) return null;
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon aria-label={`Actions for ${name}`}>
          <Ellipsis size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {actions.map(({ label, icon: Icon, danger, run }) => (
          <Menu.Item
            key={label}
            c={danger ? "var(--bad)" : undefined}
            leftSection={<Icon size={16} />}
            onClick={() => run([row])}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

function SelectionBar<Row>({
  selected,
  actions,
  clear,
}: {
  selected: Row[];
  actions: Action<Row>[];
  clear: () => void;
}) {
  return (
    <Group gap="xs" className={css.selection} role="group" aria-label="Selected rows">
      <Text fw={600} mr="xs">
        {selected.length} selected
      </Text>
      {actions.map(({ label, icon: Icon, danger, bulk, applies, run }) => {
        const [first, ...rest] = selected.filter((row) => applies?.(row) ?? true);
        if (!bulk || first === undefined) return null;
        return (
          <Button
            key={label}
            size="xs"
            variant="default"
            c={danger ? "var(--bad)" : undefined}
            leftSection={<Icon size={14} />}
            onClick={() => run([first, ...rest])}
          >
            {label}
          </Button>
        );
      })}
      <Button size="xs" variant="subtle" color="gray" ml="auto" onClick={clear}>
        Clear
      </Button>
    </Group>
  );
}
