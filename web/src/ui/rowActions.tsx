import { ActionIcon, Button, Group, Text } from "@mantine/core";
import { Ellipsis, type LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Named } from "../api/errors";
import { createStore } from "../api/store";
import { useWords } from "../language/useWords";
import { SmallButton } from "./controls";
import { useOpenDialog } from "./dialogs";
import { Quiet } from "./marks";
import { MenuButton } from "./MenuButton";
import { SubjectsContext } from "./Subjects";
import css from "./table.module.css";

export type Some<Row> = [Row, ...Row[]];

export interface Action<Row> {
  label: string;
  icon: LucideIcon;
  danger?: boolean;
  /** Also offered for a selection, where `dialog` gets the selected rows that it applies to. */
  bulk?: boolean;
  applies?: (row: Row) => boolean;
  dialog?: (rows: Some<Row>) => ReactNode;
  /** What a row's own menu does in place of opening the dialog. */
  run?: (row: Row) => void;
}

export const appliesTo = <Row,>(action: Action<Row>, row: Row) => action.applies?.(row) ?? true;

/** Opens an action's dialog, which stays up to date with the `known` rows. */
export function useActionDialog<Row>(
  known: Row[],
  identify: (row: Row) => Named,
  onDone: (rows: Row[]) => void,
) {
  const open = useOpenDialog();
  const [latest] = useState(() => createStore(known));
  useEffect(() => latest.set(known), [latest, known]);

  return (action: Action<Row>, chosen: Row[]) => {
    const rows = chosen.filter((row) => appliesTo(action, row));
    const leftOut = chosen.filter((row) => !rows.includes(row)).map(identify);
    function ActionDialog() {
      const fresh = new Map(latest.useValue().map((row) => [identify(row).id, row]));
      const present = rows.map((row) => fresh.get(identify(row).id) ?? row);
      return (
        <SubjectsContext value={{ subjects: present.map(identify), leftOut, onDone: () => onDone(chosen) }}>
          {action.dialog?.(present as Some<Row>)}
        </SubjectsContext>
      );
    }
    open(<ActionDialog />);
  };
}

interface ActionsProps<Row> {
  actions: Action<Row>[];
  start: (action: Action<Row>) => void;
}

export function RowMenu<Row>({ name, actions, start }: ActionsProps<Row> & { name: string }) {
  const t = useWords();
  if (actions.length === 0) return null;
  return (
    <MenuButton
      button={
        <ActionIcon aria-label={t("table.actionsFor", { name })}>
          <Ellipsis size={18} />
        </ActionIcon>
      }
      items={actions.map((action) => ({ ...action, onClick: () => start(action) }))}
    />
  );
}

interface SelectionBarProps<Row> extends ActionsProps<Row> {
  selected: Row[];
  onOtherPages: number;
  clear: () => void;
}

export function SelectionBar<Row>({ selected, onOtherPages, actions, start, clear }: SelectionBarProps<Row>) {
  const t = useWords();
  if (selected.length === 0) return null;
  const offered = actions.filter((action) => action.bulk && selected.some((row) => appliesTo(action, row)));
  return (
    <Group gap="xs" className={css.selection} role="group" aria-label={t("table.selection")}>
      <Text mr="xs">
        {t.rich("table.selected", {
          count: selected.length,
          elsewhere: onOtherPages,
          quiet: (text) => <Quiet>{text}</Quiet>,
        })}
      </Text>
      {offered.map((action) => (
        <SmallButton
          key={action.label}
          c={action.danger ? "var(--bad)" : undefined}
          leftSection={<action.icon size={14} />}
          onClick={() => start(action)}
        >
          {action.label}
        </SmallButton>
      ))}
      <Button size="xs" variant="subtle" color="gray" ml="auto" onClick={clear}>
        {t("table.clearSelection")}
      </Button>
    </Group>
  );
}
