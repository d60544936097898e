import { Text } from "@mantine/core";
import { useWords } from "../language/useWords";
import { useGroup } from "./context";

/** Says what removal does to a suspension, which no event tells, and so no preview. */
export function SuspensionAfterRemoval({ rows }: { rows: { user: { name: string }; suspended: boolean }[] }) {
  const t = useWords();
  const { root, permissions } = useGroup();
  const users = rows.filter(({ suspended }) => suspended).map(({ user }) => user);
  if (users.length === 0) return null;
  const names = t.nameList(users);
  return (
    <Text>
      {permissions.suspend
        ? t("removeMember.suspensionEnds", { names, place: root.name })
        : t("removeMember.staysSuspended", { count: users.length, names })}
    </Text>
  );
}
