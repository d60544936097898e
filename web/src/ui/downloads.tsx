import { Button } from "@mantine/core";
import { Download } from "lucide-react";
import { useState } from "react";
import { downloadAsUser } from "../api/download";
import { origin } from "../api/origin";
import { report } from "../api/useAction";
import { useWords } from "../language/useWords";

export function DownloadButton({ path, children }: { path: string; children: string }) {
  const t = useWords();
  const [busy, setBusy] = useState(false);
  const download = () => {
    setBusy(true);
    report(downloadAsUser(origin + path, t.locale).finally(() => setBusy(false)));
  };
  return (
    <Button variant="default" fw={500} leftSection={<Download size={16} />} loading={busy} onClick={download}>
      {children}
    </Button>
  );
}

interface ExportButtonProps {
  path: string;
  /** The arguments of the list's query, which the download takes under the same names. */
  list: Record<string, string | boolean | null | undefined>;
}

export function ExportButton({ path, list }: ExportButtonProps) {
  const t = useWords();
  const given = Object.entries(list).flatMap(([name, value]) =>
    value || value === false ? [[name, String(value)]] : [],
  );
  return <DownloadButton path={`${path}?${new URLSearchParams(given)}`}>{t("list.export")}</DownloadButton>;
}
