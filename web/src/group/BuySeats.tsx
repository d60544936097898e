import { Button, type ButtonProps, Paper, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { ExternalLink } from "lucide-react";
import { type MouseEvent, useEffect, useState } from "react";
import { mutate } from "../api/client";
import { hostHandles } from "../api/hostEvents";
import { embedded } from "../api/origin";
import { product } from "../api/product";
import { announce } from "../api/useAction";
import { useLiveQuery } from "../api/useLiveQuery";
import { useReadOnly, useStaff } from "../api/viewer";
import { graphql } from "../gql";
import { FormDialog, useOpenDialog } from "../ui/dialogs";
import { ErrorNotice, Notice, UserLabel } from "../ui/marks";
import { useEdits } from "../ui/useEdits";
import { wholeNumber, WholeNumberField } from "../ui/WholeNumberField";
import { count, money, number, people } from "../ui/words";
import { useGroup } from "./context";
import { Price, useQuote } from "./quote";

export const UpdateSeats = graphql(`
  mutation UpdateSeats($input: UpdateSeatsInput!) {
    updateSeats(input: $input) {
      id
    }
  }
`);

const WouldLoseSeat = graphql(`
  query WouldLoseSeat($id: ID!, $addOn: String!, $quantity: Int!) {
    group(id: $id) {
      addOnPurchase(addOn: $addOn) {
        wouldLoseSeat(quantity: $quantity, first: 5) {
          totalCount
          nodes {
            user {
              id
              name
              username
            }
          }
        }
      }
    }
  }
`);

interface Props extends ButtonProps {
  /** The key of an add-on, for its seats in place of the plan's. */
  addOn?: string;
  label?: string;
}

/** Tells the page around an embedded element of a wish to buy, and reports whether it took over. */
function useHostSells(addOn?: string) {
  const groupId = useGroup().root.id;
  return ({ currentTarget }: MouseEvent) =>
    hostHandles(currentTarget, "seatwarden-buy-seats", { groupId, addOn: addOn ?? null });
}

/** The plan's way to more seats: a dialog when it is self-serve, else its link, else nothing. */
export function BuySeats({ addOn, label = "Add seats", ...button }: Props) {
  const { plan } = useGroup();
  const open = useOpenDialog();
  const hostSells = useHostSells(addOn);
  if (useReadOnly() || (!addOn && plan?.seatControl === "FOLLOW_USE")) return null;
  if (plan?.selfServe && plan.active) {
    return (
      <Button
        variant="default"
        {...button}
        onClick={(click) => hostSells(click) || open(<SeatsDialog addOn={addOn} />)}
      >
        {label}
      </Button>
    );
  }
  return <PurchaseLink {...button} addOn={addOn} label="Buy seats" />;
}

/** The plan's link to the host's own checkout, if it has one. An embedded element can always ask the host. */
export function PurchaseLink({ addOn, label, ...button }: Props) {
  const { plan, permissions } = useGroup();
  const hostSells = useHostSells(addOn);
  // Staff have no account of the customer's at the checkout.
  if (useStaff() || !permissions.manageSeats) return null;
  if (!plan?.purchaseUrl) {
    const otherwise = () => announce(`To buy more seats, contact ${product.name}.`);
    return (
      embedded && (
        <Button variant="default" {...button} onClick={(click) => hostSells(click) || otherwise()}>
          {label}
        </Button>
      )
    );
  }
  return (
    <Button
      variant="default"
      {...button}
      component="a"
      href={plan.purchaseUrl}
      onClick={(click) => hostSells(click) && click.preventDefault()}
      target="_blank"
      rel="noreferrer"
      rightSection={<ExternalLink size={14} />}
    >
      {label}
    </Button>
  );
}

function SeatsDialog({ addOn: key }: { addOn?: string }) {
  const { root, plan, seatUsage, addOnPurchases } = useGroup();
  const addOn = addOnPurchases?.find(({ addOn }) => addOn === key);
  const bought = addOn?.quantity ?? plan?.seats ?? 0;
  const [boughtAtFirst] = useState(bought);
  const { values, edit } = useEdits({ seats: String(bought) });
  const seats = wholeNumber(values.seats) ?? bought;
  const lowering = addOn !== undefined && seats < bought;
  // The number whose losers are on screen. A lower total can't be saved before they are.
  const [previewed, setPreviewed] = useState<number>();
  const price = useQuote(root.id, key, bought, seats);
  const { quote } = price;
  const name = addOn?.name ?? plan?.name ?? "";
  const taken = addOn
    ? `${number(addOn.assigned)} assigned and ${number(addOn.waiting)} waiting`
    : `${number(seatUsage?.used ?? 0)} used and ${number(seatUsage?.reserved ?? 0)} reserved`;
  return (
    <FormDialog
      title={`Change ${name} seats`}
      submit={quote?.dueNow ? `Pay ${money(quote.dueNow, quote.currency)}` : "Save"}
      danger={lowering}
      disabled={seats === bought || quote === undefined || (lowering && previewed !== seats)}
      done={`${name} now has ${count(seats, "seat")}.`}
      onSubmit={() =>
        mutate(UpdateSeats, { input: { groupId: root.id, addOn: key, seats, expectedSeats: bought } })
      }
    >
      <WholeNumberField
        label="Total seats"
        description={`You have ${count(bought, "seat")}, with ${taken}.`}
        data-autofocus
        value={values.seats}
        onChange={(typed) => edit({ seats: typed })}
      />
      {bought !== boughtAtFirst && (
        <Notice tone="info">
          The total went from {number(boughtAtFirst)} to {number(bought)} while this was open.
        </Notice>
      )}
      {lowering && <Losers addOn={addOn.addOn} seats={seats} onShown={setPreviewed} />}
      {seats !== bought && <Price {...price} />}
      {!quote && <Text c="dimmed">The change applies at once, and may change what you are billed.</Text>}
    </FormDialog>
  );
}

interface LosersProps {
  addOn: string;
  seats: number;
  onShown: (seats: number | undefined) => void;
}

function Losers({ addOn, seats, onShown }: LosersProps) {
  const [quantity] = useDebouncedValue(seats, 200);
  const { data, error, stale } = useLiveQuery(WouldLoseSeat, { id: useGroup().root.id, addOn, quantity });
  const losers = data?.group?.addOnPurchase?.wouldLoseSeat;
  const shown = losers && !stale ? quantity : undefined;
  useEffect(() => {
    onShown(shown);
    return () => onShown(undefined);
  }, [shown, onShown]);
  if (!losers) return <ErrorNotice error={error} />;
  if (losers.totalCount === 0) return <Notice tone="good">Nobody would lose their seat.</Notice>;
  const others = losers.totalCount - losers.nodes.length;
  return (
    <>
      <Notice tone="warn">{people(losers.totalCount)} would lose their seat.</Notice>
      <Paper component="ul" className="rows">
        {losers.nodes.map(({ user }) => (
          <li key={user.id}>
            <UserLabel user={user} />
          </li>
        ))}
        {others > 0 && (
          <Text component="li" c="dimmed">
            and {number(others)} more
          </Text>
        )}
      </Paper>
    </>
  );
}
