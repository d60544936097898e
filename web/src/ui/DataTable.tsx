import { Checkbox, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import type { Named } from "../api/errors";
import { useWords } from "../language/useWords";
import { List, type ListProps } from "./List";
import { type Action, appliesTo, RowMenu, SelectionBar, useActionDialog } from "./rowActions";
import css from "./table.module.css";
import { type Reread, useSelection } from "./useSelection";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
}

interface Props<Row> extends Omit<ListProps<Row>, "children"> {
  label: string;
  identify: (row: Row) => Named;
  columns: Column<Row>[];
  actions?: Action<Row>[];
  /** Needed with actions on a selection, to follow the ticked rows that are not on this page. */
  reread?: Reread<Row>;
}

/** A paged list as a table, with actions on one row or on a selection. */
export function DataTable<Row>({ label, identify, columns, actions = [], reread, ...list }: Props<Row>) {
  const t = useWords();
  const onPage = list.answer.stale ? undefined : list.connection?.nodes;
  const selection = useSelection(onPage, (row) => identify(row).id, reread);
  const untick = (rows: Row[]) => selection.set(rows, false);
  const openDialog = useActionDialog([...selection.rows, ...(onPage ?? [])], identify, untick);
  const actionsFor = (row: Row) => actions.filter((action) => appliesTo(action, row));

  const table = (rows: Row[]) => {
    const selectable = rows.filter((row) => selection.has(row) || actionsFor(row).some(({ bulk }) => bulk));
    const all = selectable.every(selection.has);
    return (
      <table className={css.table} aria-label={label} data-selectable={selectable.length > 0 || undefined}>
        <thead>
          <tr>
            {selectable.length > 0 && (
              <th className={css.check}>
                <Checkbox
                  size="xs"
                  aria-label={t("table.selectAll")}
                  checked={all}
                  indeterminate={!all && selectable.some(selection.has)}
                  onChange={() => selection.set(selectable, !all)}
                />
              </th>
            )}
            {columns.map(({ title }) => (
              <th key={title}>{title}</th>
            ))}
            <th className={css.menu}>
              <VisuallyHidden>{t("table.actions")}</VisuallyHidden>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={identify(row).id} data-selected={selection.has(row) || undefined}>
              {selectable.length > 0 && (
                <td className={css.check}>
                  {selectable.includes(row) && (
                    <Checkbox
                      size="xs"
                      aria-label={t("table.select", { name: identify(row).name })}
                      checked={selection.has(row)}
                      onChange={({ target }) => selection.set([row], target.checked)}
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
                <RowMenu
                  name={identify(row).name}
                  actions={actionsFor(row)}
                  start={(action) => (action.run ? action.run(row) : openDialog(action, [row]))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    );
  };
  return (
    <List {...list}>
      {(rows) => (
        <>
          {table(rows)}
          <SelectionBar
            selected={selection.rows}
            onOtherPages={selection.onOtherPages}
            actions={actions}
            start={(action) => openDialog(action, selection.rows)}
            clear={() => untick(selection.rows)}
          />
        </>
      )}
    </List>
  );
}
