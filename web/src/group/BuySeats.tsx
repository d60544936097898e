import { Button, type ButtonProps, Text } from "@mantine/core";
import { ExternalLink } from "lucide-react";
import type { MouseEvent } from "react";
import { hostHandles } from "../api/hostEvents";
import { embedded } from "../api/origin";
import { announce } from "../api/useAction";
import { useReadOnly, useStaff } from "../api/viewer";
import { useWords } from "../language/useWords";
import { useOpenDialog } from "../ui/dialogs";
import { useGroup } from "./context";
import { PayInvoice } from "./PayInvoice";
import { SeatsDialog } from "./SeatsDialog";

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
export function BuySeats({ addOn, label, ...button }: Props) {
  const t = useWords();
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
        {" "}
        {label ?? t("buy.addSeats")}
      </Button>
    );
  }
  return (
    <PurchaseLink {...button} addOn={addOn} label={t("buy.seats")} whomToAsk={t("buy.contactForSeats")} />
  );
}

/** The plan's link to the host's own checkout, if it has one. An embedded element can always ask the host. */
function PurchaseLink({ addOn, label, whomToAsk, ...button }: Props & { whomToAsk: string }) {
  const { plan, permissions } = useGroup();
  const hostSells = useHostSells(addOn);
  // Staff have no account of the customer's at the checkout.
  if (useStaff() || !permissions.manageSeats) return null;
  if (!plan?.purchaseUrl) {
    const otherwise = () => announce(whomToAsk);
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

/** The way to pay for the plan: an open invoice, else the host's checkout, else whom to ask. */
export function WayToPay({ label }: { label: string }) {
  const t = useWords();
  const { plan, permissions } = useGroup();
  const whomToAsk = t("buy.contactToPay");
  if (useStaff() || !permissions.manageSeats) return null;
  if (plan?.paymentUrl) return <PayInvoice url={plan.paymentUrl} />;
  if (!plan?.purchaseUrl && !embedded)
    return (
      <Text inherit fw={550}>
        {whomToAsk}
      </Text>
    );
  return <PurchaseLink size="xs" label={label} whomToAsk={whomToAsk} />;
}
