import { Paper } from "@mantine/core";
import { Lock } from "lucide-react";
import { useStaff } from "../../api/viewer";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { Empty, PageHeading } from "../../ui/layout";
import { DirectoryCard } from "./DirectoryCard";
import { Domains } from "./Domains";
import { JoinLinks } from "./JoinLinks";

export function SettingsPage() {
  const t = useWords();
  const { name, parent, permissions } = useGroup();
  const staff = Boolean(useStaff());
  const manages = staff || Boolean(permissions.manageUpTo);
  const owns = !parent && (staff || permissions.administer);
  return (
    <>
      <PageHeading title={t("settings.title")} within={name} about={t("settings.about", { place: name })} />
      {manages ? (
        <JoinLinks />
      ) : (
        <Paper>
          <Empty icon={Lock} title={t("settings.forbidden")}>
            {t("settings.forbiddenHint")}
          </Empty>
        </Paper>
      )}
      {owns && <Domains />}
      {owns && <DirectoryCard />}
    </>
  );
}
