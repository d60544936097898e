import { Group, Paper, Text } from "@mantine/core";
import { createContext, use } from "react";
import type { Named } from "../api/errors";
import { useWords } from "../language/useWords";

/** Whom a dialog that was opened from a table acts on. */
export const SubjectsContext = createContext({
  subjects: [] as Named[],
  /** Selected rows that the action doesn't apply to. */
  leftOut: [] as Named[],
  onDone: (): void => undefined,
});

/** Names everyone whom the dialog acts on. One alone is named by the dialog's title. */
export function Subjects({ details }: { details?: string[] }) {
  const t = useWords();
  const { subjects, leftOut } = use(SubjectsContext);
  return (
    <>
      {subjects.length > 1 && (
        <Paper component="ul" className="rows names" aria-label={t("dialog.appliesTo")} tabIndex={0}>
          {subjects.map(({ id, name }, index) => (
            <Group component="li" key={id} justify="space-between" wrap="nowrap">
              <Text component="bdi">{name}</Text>
              <Text c="dimmed" flex="none">
                {details?.[index]}
              </Text>
            </Group>
          ))}
        </Paper>
      )}
      {leftOut.length > 0 && <Text c="dimmed">{t("dialog.leftOut", { names: t.nameList(leftOut) })}</Text>}
    </>
  );
}
