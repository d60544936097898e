import { Text, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useState } from "react";

import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useReadOnly } from "../../api/viewer";
import { graphql } from "../../gql";
import type { Settlement } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { count } from "../../language/english";
import { useWords } from "../../language/useWords";
import { SmallButton } from "../../ui/controls";
import { FormDialog, useOpenDialog } from "../../ui/dialogs";
import { ChoiceField } from "../../ui/fields";
import { ErrorNotice, Notice } from "../../ui/marks";

const Billing = graphql(`
  query StaffBilling($id: ID!) {
    group(id: $id) {
      billingProblem
      plan {
        pastTerms {
          id
          startsOn
          endsOn
          owed
          settled
        }
      }
    }
  }
`);

const Settle = graphql(`
  mutation SettleOverage($input: SettleOverageInput!) {
    settleOverage(input: $input) {
      name
    }
  }
`);

/** What staff have to look at: a problem in the billing provider, and each debt that is not settled. */
export function StaffBilling() {
  const t = useWords();
  const { data, error } = useLiveQuery(Billing, { id: useGroup().root.id });
  const problem = data?.group?.billingProblem;
  const unsettled = data?.group?.plan?.pastTerms.filter(({ settled }) => !settled) ?? [];
  const owed = useGroup().seatUsage?.owed ?? 0;
  const open = useOpenDialog();
  const writes = !useReadOnly();
  return (
    <>
      <ErrorNotice error={error} />
      {problem && (
        <Notice tone="bad">
          <Text fw={620}>Billing problem</Text>
          {problem}
        </Notice>
      )}
      {owed > 0 && writes && (
        <Notice tone="info" action={<SmallButton onClick={() => open(<WaiveDialog />)}>Waive</SmallButton>}>
          This customer owes for {count(owed, "seat")} in this term.
        </Notice>
      )}
      {unsettled.map(({ id, startsOn, endsOn, owed }) => (
        <Notice
          key={id}
          tone="warn"
          action={
            writes && (
              <SmallButton onClick={() => open(<SettleDialog termId={id} owed={owed} />)}>Settle</SmallButton>
            )
          }
        >
          This customer owes for {count(owed, "seat")} in the term from {t.day(startsOn)} to {t.day(endsOn)}.
        </Notice>
      ))}
    </>
  );
}

function useNote() {
  const t = useWords();
  const [note, setNote] = useInputState("");
  const field = <TextInput label="Note" description={t("staff.noteHint")} value={note} onChange={setNote} />;
  return { note, field };
}

function WaiveDialog() {
  const { mutate } = useApi();
  const { root, seatUsage } = useGroup();
  const { note, field } = useNote();
  return (
    <FormDialog
      title={`Waive the debt for ${count(seatUsage?.owed ?? 0, "seat")}?`}
      submit="Waive"
      danger
      done="Waived the debt."
      onSubmit={() => mutate(Settle, { input: { groupId: root.id, as: "WAIVED", note } })}
    >
      <Text>This term’s debt starts afresh from the seats in use. It can’t be undone.</Text>
      {field}
    </FormDialog>
  );
}

function SettleDialog({ termId, owed }: { termId: string; owed: number }) {
  const { mutate } = useApi();
  const { root } = useGroup();
  const [as, setAs] = useState<Settlement>("INVOICED");
  const { note, field } = useNote();
  return (
    <FormDialog
      title={`Settle the debt for ${count(owed, "seat")}`}
      submit="Settle"
      done={as === "WAIVED" ? "Waived the debt." : "Marked the debt as invoiced."}
      onSubmit={() => mutate(Settle, { input: { groupId: root.id, termId, as, note } })}
    >
      <ChoiceField<Settlement>
        label="What became of it"
        description="This only records it, under your name, and charges nothing. It can’t be undone."
        choices={{ INVOICED: "It has been invoiced", WAIVED: "It is waived" }}
        value={as}
        onChange={setAs}
      />
      {field}
    </FormDialog>
  );
}
