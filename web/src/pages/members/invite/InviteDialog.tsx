import { Button, Group, Progress, Stack } from "@mantine/core";
import { type DragEvent, useMemo, useRef, useState } from "react";
import { codeOf, LostReply } from "../../../api/errors";
import { refresh } from "../../../api/refresh";
import { announce, useAction } from "../../../api/useAction";
import { BuySeats } from "../../../group/BuySeats";
import { useGroup } from "../../../group/context";
import { MoreThanShown } from "../../../group/preview";
import { useWords } from "../../../language/useWords";
import { Form } from "../../../ui/controls";
import { Dialog, DialogFooter, useCloseDialog } from "../../../ui/dialogs";
import { ErrorNotice, Notice } from "../../../ui/marks";
import { ExpiryField, RoleField } from "../accessFields";
import { AddOnFields } from "./AddOnFields";
import { ColumnFields } from "./ColumnFields";
import { splitEntries } from "./entries";
import { EntriesField } from "./EntriesField";
import { Forecast, LostReplyNotice } from "./Forecast";
import css from "./invite.module.css";
import { Outcomes } from "./Outcomes";
import { type Draft, type KnownUsers, type Report, useSend } from "./send";
import { SourceField } from "./SourceField";
import { useForm } from "./useForm";
import { usePreview } from "./usePreview";

export function InviteDialog() {
  const t = useWords();
  const { id: groupId, name, plan, seatUsage, permissions } = useGroup();
  const send = useSend();
  const { run, busy, error } = useAction();
  const { form, edit, takeList, takeFile, declined } = useForm(busy);
  const [dragging, setDragging] = useState(false);
  const [known] = useState<KnownUsers>(new Map());
  const [sent, setSent] = useState<Report>();
  const element = useRef<HTMLFormElement>(null);
  const { source } = form;

  const draft = useMemo((): Draft | null => {
    const entries = [...form.entries.ended, ...splitEntries(form.entries.typing)];
    return form.source || entries.length > 0 ? { ...form, groupId, entries } : null;
  }, [groupId, form]);
  const preview = usePreview(draft, known, seatUsage?.available, busy || sent !== undefined);
  // A refusal stops being true once the draft or the free seats change.
  const [tried, setTried] = useState<{ draft: Draft; available?: number | null }>();
  const held = tried?.draft === draft && error instanceof MoreThanShown;
  const refusal =
    !held && tried?.draft === draft && tried.available === seatUsage?.available ? error : undefined;
  const lost = tried?.draft === draft && error instanceof LostReply;
  // A file or a pasted list can be sent only once its preview has come.
  const ready = draft !== null && (!source || preview.report !== undefined);
  const asks = preview.columns && !preview.columns.email;

  const title = t("invite.title", { place: name });
  if (sent) return <Results title={title} report={sent} />;

  const mayBill = plan ? plan.seatControl !== "BLOCK_OVERAGES" : !permissions.manageSeats;
  const submit = async (draft: Draft) => {
    try {
      if (
        mayBill &&
        seatsBilled(await send(draft, known, new AbortController().signal)) > seatsBilled(preview.report)
      ) {
        throw new MoreThanShown();
      }
      const report = await send(draft, known);
      setSent(report);
      // Back can take the dialog away before the answer comes.
      const newcomers = report.outcomes.filter(({ status }) => status === "ADDED" || status === "INVITED");
      if (!element.current) announce(t("invite.done", { count: newcomers.length }));
    } finally {
      preview.retry();
      refresh();
    }
  };
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    const file = event.dataTransfer.files.item(0);
    if (event.type === "drop" && file) takeFile(file);
  };
  return (
    // React passes events up from the dialog and its backdrop, so a file may land anywhere.
    <div onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag} hidden>
      <Dialog title={title} wide>
        <Form
          ref={element}
          className={css.form}
          data-dragging={dragging || undefined}
          onSubmit={() => {
            if (!ready) return;
            setTried({ draft, available: seatUsage?.available });
            run(() => submit(draft));
          }}
        >
          <Stack>
            <EntriesField
              known={known}
              value={form.entries}
              onChange={(entries) => edit({ entries })}
              onList={takeList}
            />
            <div className="columns">
              <RoleField
                value={form.role}
                onChange={(role) => edit({ role })}
                description={source ? t("invite.roleUnlessRow") : t("invite.roleForAll")}
              />
              <ExpiryField
                value={form.expiresOn}
                onChange={(expiresOn) => edit({ expiresOn })}
                description={source && t("invite.expiryUnlessRow")}
              />
            </div>
            <AddOnFields value={form.addOns} onChange={(addOns) => edit({ addOns })} />
            <SourceField
              content={source?.content}
              below={source && preview.columns !== undefined ? (asks ? "question" : "preview") : undefined}
              onFile={takeFile}
              onEdit={(content) => edit({ source: source && { ...source, content } })}
              onRemove={() => edit({ source: undefined })}
            />
            {source && preview.columns && (
              <ColumnFields found={preview.columns} source={source} onChange={(source) => edit({ source })} />
            )}
            {(source ?? lost) && preview.report && <Outcomes outcomes={preview.report.outcomes} planned />}
            {source && (busy || preview.checking) && (
              <Progress
                value={100}
                animated
                aria-label={busy ? t("import.importing") : t("import.reading")}
                aria-valuetext={t("import.inProgress")}
              />
            )}
            <DialogFooter submit={t("invite.submit")} busy={busy} disabled={!ready}>
              {declined && <Notice tone="warn">{declined}</Notice>}
              <div
                className={css.forecast}
                role="group"
                aria-label={t("common.whatWillHappen")}
                aria-busy={preview.checking}
              >
                {busy ? (
                  <Notice tone="neutral">{t("invite.sending")}</Notice>
                ) : lost ? (
                  <LostReplyNotice {...preview} />
                ) : refusal ? (
                  <ErrorNotice
                    error={refusal}
                    action={codeOf(refusal) === "NOT_ENOUGH_SEATS" && <BuySeats size="xs" />}
                  />
                ) : (
                  <Forecast {...preview} />
                )}
              </div>
              {held && <ErrorNotice error={error} />}
            </DialogFooter>
          </Stack>
        </Form>
      </Dialog>
    </div>
  );
}

/** The seats that a dry run found to be added to the bill, or to be beyond the plan. */
function seatsBilled(report?: Report) {
  if (!report) return 0;
  const { seatsAdded, seatsNeeded, seatsAvailable } = report;
  return seatsAdded ?? Math.max(0, seatsNeeded - (seatsAvailable ?? seatsNeeded));
}

function Results({ title, report }: { title: string; report: Report }) {
  const t = useWords();
  return (
    <Dialog title={title} wide>
      <Stack>
        <Outcomes outcomes={report.outcomes} />
        <Group justify="flex-end">
          <Button data-autofocus onClick={useCloseDialog()}>
            {t("common.done")}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
