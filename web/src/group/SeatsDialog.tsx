import { Text } from "@mantine/core";
import { useState } from "react";
import { daysFromNow } from "../api/clock";
import { detailOf } from "../api/errors";
import { useApi } from "../api/useApi";
import { useReadOnly } from "../api/viewer";
import { graphql } from "../gql";
import { useWords } from "../language/useWords";
import type { Words } from "../language/words";
import { SmallButton } from "../ui/controls";
import { useOpenDialog } from "../ui/dialogs";
import { Notice } from "../ui/marks";
import { useEdits } from "../ui/useEdits";
import { wholeNumber, WholeNumberField } from "../ui/WholeNumberField";
import { ChangeDialog } from "./ChangeDialog";
import { useGroup } from "./context";
import { PayInvoice } from "./PayInvoice";
import { Price, useQuote } from "./quote";

export const UpdateSeats = graphql(`
  mutation UpdateSeats($input: UpdateSeatsInput!) {
    updateSeats(input: $input) {
      id
    }
  }
`);

/** The seats of the plan or of an add-on, and the lower total that waits for their renewal, if one does. */
function useTotals(key?: string) {
  const { plan, addOnPurchases } = useGroup();
  const addOn = addOnPurchases?.find(({ addOn }) => addOn === key);
  if (addOn) {
    const { name, quantity, renewal } = addOn;
    return { addOn, name, bought: quantity, lowered: renewal?.lowered ? renewal : undefined };
  }
  const {
    name = "",
    seats = 0,
    nextTermLowered,
    nextTermSeats: quantity,
    nextTermStartsOn: startsOn,
  } = plan ?? {};
  const lowered = nextTermLowered && startsOn && quantity != null ? { startsOn, quantity } : undefined;
  return { name, bought: seats, lowered };
}

const goesDown = (t: Words, name: string, seats: number, on: string) =>
  t("seatTotal.goesDown", { name, seats, date: t.utcDay(on) });

/** Tells of a lower total that waits for the renewal, and offers to take it back. */
export function Lowering({ addOn }: { addOn?: string }) {
  const t = useWords();
  const { name, bought, lowered } = useTotals(addOn);
  const open = useOpenDialog();
  const readOnly = useReadOnly();
  if (!lowered) return null;
  const takeBack = (
    <SmallButton onClick={() => open(<SeatsDialog addOn={addOn} first={bought} />)}>
      {t("seatTotal.keep", { count: bought })}
    </SmallButton>
  );
  return (
    <Notice tone="info" action={!readOnly && takeBack}>
      {goesDown(t, name, lowered.quantity, lowered.startsOn)}
    </Notice>
  );
}

interface Props {
  /** The key of an add-on, for its seats in place of the plan's. */
  addOn?: string;
  /** The total that the field starts with, in place of the present one. */
  first?: number;
}

export function SeatsDialog({ addOn: key, first }: Props) {
  const t = useWords();
  const { mutate } = useApi();
  const { root, plan, seatUsage } = useGroup();
  const { addOn, name, bought, lowered } = useTotals(key);
  const chosen = lowered?.quantity ?? bought;
  const [chosenAtFirst] = useState(chosen);
  const { values, edit } = useEdits({ seats: String(first ?? chosen) });
  const seats = wholeNumber(values.seats) ?? chosen;
  const price = useQuote(root.id, key, chosen, seats);
  const { quote } = price;
  const renewsOn =
    quote && seats < bought && quote.effectiveOn > daysFromNow(0) ? quote.effectiveOn : undefined;
  // The invoice that came with the refusal of a total. The plan may not have it yet.
  const [unpaid, setUnpaid] = useState<{ seats: number; url: string }>();
  const awaited = unpaid?.seats === seats && seats !== chosen;
  const paymentUrl = awaited ? unpaid.url : plan?.paymentUrl;
  const input = { groupId: root.id, addOn: key, seats, expectedSeats: chosen };
  const save = () =>
    mutate(UpdateSeats, { input }).catch((refusal: unknown) => {
      const url = detailOf(refusal, "paymentUrl");
      if (typeof url === "string") setUnpaid({ seats, url });
      throw refusal;
    });

  return (
    <ChangeDialog
      title={t("seatTotal.title", { name })}
      submit={
        quote?.dueNow
          ? t("seatTotal.pay", { amount: t.money(quote.dueNow, quote.currency) })
          : t("common.save")
      }
      danger={addOn !== undefined && seats < chosen}
      disabled={seats === chosen || quote === undefined}
      done={renewsOn ? goesDown(t, name, seats, renewsOn) : t("seatTotal.done", { name, seats })}
      change={seats !== chosen && { updateSeats: input }}
      onSubmit={save}
    >
      <WholeNumberField
        label={t("seatTotal.label")}
        description={
          addOn
            ? t("seatTotal.addOnNow", { bought, assigned: addOn.assigned, waiting: addOn.waiting })
            : t("seatTotal.planNow", {
                bought,
                used: seatUsage?.used ?? 0,
                reserved: seatUsage?.reserved ?? 0,
              })
        }
        data-autofocus
        value={values.seats}
        onChange={(typed) => edit({ seats: typed })}
      />
      {lowered && seats === chosen && <Text>{goesDown(t, name, chosen, lowered.startsOn)}</Text>}
      {renewsOn && <Text>{goesDown(t, name, seats, renewsOn)}</Text>}
      {chosen !== chosenAtFirst && (
        <Notice tone="info">{t("seatTotal.changedMeanwhile", { from: chosenAtFirst, to: chosen })}</Notice>
      )}
      {paymentUrl && (
        <Notice tone="warn" action={<PayInvoice url={paymentUrl} />}>
          {t("buy.invoiceWaiting")}
        </Notice>
      )}
      {seats !== chosen && !awaited && <Price {...price} />}
      {seats !== chosen && quote === null && <Text c="dimmed">{t("seatTotal.appliesAtOnce")}</Text>}
    </ChangeDialog>
  );
}
