import { Text } from "@mantine/core";
import { useState } from "react";
import { mutate } from "../api/client";
import { detailOf } from "../api/errors";
import { useReadOnly } from "../api/viewer";
import { graphql } from "../gql";
import { SmallButton } from "../ui/controls";
import { useOpenDialog } from "../ui/dialogs";
import { Notice } from "../ui/marks";
import { useEdits } from "../ui/useEdits";
import { wholeNumber, WholeNumberField } from "../ui/WholeNumberField";
import { count, daysFromNow, money, number, utcDay } from "../ui/words";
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

const goesDown = (name: string, seats: number, on: string) =>
  `${name} goes down to ${count(seats, "seat")} at the renewal on ${utcDay(on)}.`;

/** Tells of a lower total that waits for the renewal, and offers to take it back. */
export function Lowering({ addOn }: { addOn?: string }) {
  const { name, bought, lowered } = useTotals(addOn);
  const open = useOpenDialog();
  const readOnly = useReadOnly();
  if (!lowered) return null;
  const takeBack = (
    <SmallButton onClick={() => open(<SeatsDialog addOn={addOn} first={bought} />)}>
      Keep {count(bought, "seat")}
    </SmallButton>
  );
  return (
    <Notice tone="info" action={!readOnly && takeBack}>
      {goesDown(name, lowered.quantity, lowered.startsOn)}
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
  const have = count(bought, "seat");
  return (
    <ChangeDialog
      title={`Change ${name} seats`}
      submit={quote?.dueNow ? `Pay ${money(quote.dueNow, quote.currency)}` : "Save"}
      danger={addOn !== undefined && seats < chosen}
      disabled={seats === chosen || quote === undefined}
      done={renewsOn ? goesDown(name, seats, renewsOn) : `${name} now has ${count(seats, "seat")}.`}
      change={seats !== chosen && { updateSeats: input }}
      onSubmit={save}
    >
      <WholeNumberField
        label="Total seats"
        description={
          addOn
            ? `You have ${have}, with ${number(addOn.assigned)} assigned and ${number(addOn.waiting)} waiting.`
            : `You have ${have}, with ${number(seatUsage?.used ?? 0)} used and ${number(seatUsage?.reserved ?? 0)} reserved.`
        }
        data-autofocus
        value={values.seats}
        onChange={(typed) => edit({ seats: typed })}
      />
      {lowered && seats === chosen && <Text>{goesDown(name, chosen, lowered.startsOn)}</Text>}
      {renewsOn && <Text>{goesDown(name, seats, renewsOn)}</Text>}
      {chosen !== chosenAtFirst && (
        <Notice tone="info">
          The total went from {number(chosenAtFirst)} to {number(chosen)} while this was open.
        </Notice>
      )}
      {paymentUrl && (
        <Notice tone="warn" action={<PayInvoice url={paymentUrl} />}>
          An invoice is waiting to be paid.
        </Notice>
      )}
      {seats !== chosen && !awaited && <Price {...price} />}
      {seats !== chosen && quote === null && (
        <Text c="dimmed">The change applies at once, and may change what you are billed.</Text>
      )}
    </ChangeDialog>
  );
}
