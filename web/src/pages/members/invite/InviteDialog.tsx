import { Button, FileButton, Group, Progress, Stack, Text } from "@mantine/core";
import { FileSpreadsheet, Upload } from "lucide-react";
import { type DragEvent, useMemo, useState } from "react";
import { codeOf } from "../../../api/errors";
import { refresh } from "../../../api/refresh";
import { useAction } from "../../../api/useAction";
import type { Role } from "../../../gql/graphql";
import { BuySeats } from "../../../group/BuySeats";
import { useGroup } from "../../../group/context";
import { Dialog, DialogFooter, useCloseDialog } from "../../../ui/dialogs";
import { ErrorNotice } from "../../../ui/marks";
import { ExpiryField, RoleField } from "../accessFields";
import { splitEntries } from "./entries";
import { type Entries, EntriesField } from "./EntriesField";
import { Forecast } from "./Forecast";
import css from "./invite.module.css";
import { Outcomes } from "./Outcomes";
import { type Draft, type KnownUsers, type Report, send } from "./send";
import { usePreview } from "./usePreview";

export function InviteDialog() {
  const { id: groupId, name, seatUsage } = useGroup();
  const close = useCloseDialog();
  const [entries, setEntries] = useState<Entries>({ ended: [], typing: "" });
  const [file, setFile] = useState<File | null>(null);
  const [role, setRole] = useState<Role>("DEVELOPER");
  const [expiresOn, setExpiresOn] = useState("");
  const [dragging, setDragging] = useState(false);
  const [known] = useState<KnownUsers>(new Map());
  const [sent, setSent] = useState<Report>();
  const { run, busy, error } = useAction();

  const draft = useMemo((): Draft | null => {
    const all = [...entries.ended, ...splitEntries(entries.typing)];
    return file || all.length > 0 ? { groupId, entries: all, file, role, expiresOn } : null;
  }, [groupId, entries, file, role, expiresOn]);
  const preview = usePreview(draft, known, seatUsage?.available, busy || sent !== undefined);
  // A refusal stops being true once the draft or the free seats change.
  const [tried, setTried] = useState<{ draft: Draft; available?: number | null }>();
  const refusal = tried?.draft === draft && tried.available === seatUsage?.available ? error : undefined;

  if (sent) {
    return (
      <Dialog key="outcomes" title={`Invite members to ${name}`} wide>
        <Stack>
          <Outcomes outcomes={sent.outcomes} />
          <Group justify="flex-end">
            <Button data-autofocus onClick={close}>
              Done
            </Button>
          </Group>
        </Stack>
      </Dialog>
    );
  }

  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop" && !busy) setFile(event.dataTransfer.files.item(0));
  };
  return (
    // React passes events up from the dialog and its backdrop, so a file may land anywhere.
    <div onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag} hidden>
      <Dialog title={`Invite members to ${name}`} wide>
        <form
          data-dragging={dragging || undefined}
          onSubmit={(event) => {
            event.preventDefault();
            if (!draft) return;
            setTried({ draft, available: seatUsage?.available });
            run(() => send(draft, known, false).then(setSent).finally(refresh));
          }}
        >
          <Stack>
            {file ? (
              <FileField file={file} onChange={setFile} />
            ) : (
              <EntriesField value={entries} onChange={setEntries} />
            )}
            <div className="columns">
              <RoleField
                value={role}
                onChange={setRole}
                description={file ? "For rows that name no role." : "For everyone in the list."}
              />
              {!file && <ExpiryField value={expiresOn} onChange={setExpiresOn} />}
            </div>
            {!file && <FileField file={file} onChange={setFile} />}
            {file && preview.report && <Outcomes outcomes={preview.report.outcomes} planned />}
            {file && (busy || preview.checking) && (
              <Progress
                value={100}
                animated
                aria-label={busy ? "Importing" : "Reading the file"}
                aria-valuetext="In progress"
              />
            )}
            <DialogFooter submit="Invite" busy={busy} disabled={!draft}>
              <div className={css.forecast}>
                {refusal ? (
                  <ErrorNotice
                    error={refusal}
                    action={codeOf(refusal) === "NOT_ENOUGH_SEATS" && <BuySeats size="xs" />}
                  />
                ) : (
                  <Forecast {...preview} />
                )}
              </div>
            </DialogFooter>
          </Stack>
        </form>
      </Dialog>
    </div>
  );
}

function FileField({ file, onChange }: { file: File | null; onChange: (file: File | null) => void }) {
  return (
    <div className={css.drop}>
      {file ? <FileSpreadsheet size={20} /> : <Upload size={20} />}
      <div>
        <Text fw={550}>{file?.name ?? "Or drop a file here"}</Text>
        <Text size="xs" c="dimmed">
          {file
            ? "Nothing changes until you send it."
            : "CSV, TSV or Excel, such as an export of your directory."}
        </Text>
      </div>
      {file ? (
        <Button size="xs" variant="default" onClick={() => onChange(null)}>
          Remove file
        </Button>
      ) : (
        <FileButton accept=".csv,.tsv,.txt,.xlsx" onChange={onChange}>
          {(button) => (
            <Button size="xs" variant="default" {...button}>
              Choose file
            </Button>
          )}
        </FileButton>
      )}
    </div>
  );
}
