import { Text } from "@mantine/core";
import { nameList } from "../ui/words";
import { useGroup } from "./context";

/** Says what removal does to a suspension, which no event tells, and so no preview. */
export function SuspensionAfterRemoval({ rows }: { rows: { user: { name: string }; suspended: boolean }[] }) {
  const { root, permissions } = useGroup();
  const names = nameList(rows.filter(({ suspended }) => suspended).map(({ user }) => user));
  if (!names) return null;
  return (
    <Text>
      {permissions.suspend
        ? `The suspension of ${names} ends with their last membership in ${root.name}.`
        : `${names} will stay suspended, also after joining again.`}
    </Text>
  );
}
