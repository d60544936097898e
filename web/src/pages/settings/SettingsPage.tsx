import { Paper } from "@mantine/core";
import { Lock } from "lucide-react";
import { useStaff } from "../../api/viewer";
import { useGroup } from "../../group/context";
import { Empty, PageHeading } from "../../ui/layout";
import { DirectoryCard } from "./DirectoryCard";
import { Domains } from "./Domains";
import { JoinLinks } from "./JoinLinks";

export function SettingsPage() {
  const { name, parent, permissions } = useGroup();
  const staff = Boolean(useStaff());
  const manages = staff || Boolean(permissions.manageUpTo);
  const owns = !parent && (staff || permissions.administer);
  return (
    <>
      <PageHeading title="Settings" within={name} about={`The ways into ${name}, besides invitations.`} />
      {manages ? (
        <JoinLinks />
      ) : (
        <Paper>
          <Empty icon={Lock} title="Nothing for you to set">
            These settings are for those who manage members.
          </Empty>
        </Paper>
      )}
      {owns && <Domains />}
      {owns && <DirectoryCard />}
    </>
  );
}
