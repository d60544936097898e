import { Button, Checkbox, Group, NativeSelect, Paper, Stack, Text, TextInput, Title } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { daysFromNow } from "../../api/clock";
import { report } from "../../api/useAction";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { AccountFragment as Account, SeatControl } from "../../gql/graphql";
import { UpdateSeats } from "../../group/SeatsDialog";
import { count } from "../../language/english";
import { Form, SmallButton } from "../../ui/controls";
import { ChoiceField } from "../../ui/fields";
import { Card, Pending } from "../../ui/layout";
import { useEdits } from "../../ui/useEdits";
import { WholeNumberField } from "../../ui/WholeNumberField";
import { CancelPlan, PurchaseAddOn, SetPlan } from "./billingCalls";
import css from "./demo.module.css";
import { PricingModels } from "./PricingModels";
import { mutate } from "./api";

graphql(`
  fragment Account on Group {
    id
    plan {
      name
      seats
      seatControl
      trialEndsOn
      dormantAfterDays
      selfServe
      active
    }
    seatUsage {
      used
      reserved
    }
    addOnPurchases {
      name
      quantity
      assigned
    }
  }
`);

const Accounts = graphql(`
  query Accounts {
    groups(first: 100) {
      nodes {
        fullPath
        ...Account
      }
    }
  }
`);

export function BillingDesk() {
  const { data, error } = useLiveQuery(Accounts, {});
  const [chosen, choose] = useInputState("flightjs");
  const accounts = data?.groups.nodes ?? [];
  const account = accounts.find(({ id }) => id === chosen) ?? accounts[0];
  const picker = (
    <NativeSelect
      aria-label="Group"
      w={220}
      value={account?.id}
      onChange={choose}
      data={accounts.map(({ id, fullPath }) => ({ value: id, label: fullPath }))}
    />
  );
  return (
    <Card title="Billing" about="Each button makes the call that a billing system would." actions={picker}>
      {!data && <Pending error={error} />}
      {account && <PricingModels account={account} />}
      {account && (
        <div key={account.id} className={`columns ${css.halves}`}>
          <PlanForm account={account} />
          <AddOnForm account={account} />
        </div>
      )}
    </Card>
  );
}

interface BillingFormProps {
  title: string;
  state: string;
  onSubmit: () => void;
  children: ReactNode;
}

function BillingForm({ title, state, onSubmit, children }: BillingFormProps) {
  return (
    <Paper component={Form} aria-label={title} p="md" onSubmit={onSubmit}>
      <Stack h="100%">
        <div>
          <Title order={3}>{title}</Title>
          <Text c="dimmed">{state}</Text>
        </div>
        {children}
      </Stack>
    </Paper>
  );
}

interface PlanFields {
  name: string;
  seats: string;
  seatControl: SeatControl;
  selfServe: boolean;
}

function PlanForm({ account: { id: groupId, plan, seatUsage } }: { account: Account }) {
  const host = useClient();
  const { values, edit, reset } = useEdits<PlanFields>({
    name: plan?.name ?? "Premium",
    seats: String(plan?.seats ?? 10),
    seatControl: plan?.seatControl ?? "BLOCK_OVERAGES",
    selfServe: plan?.selfServe ?? true,
  });
  const { used, reserved } = seatUsage ?? { used: 0, reserved: 0 };
  const input = { ...values, groupId, seats: Number(values.seats) };
  const save = () => report(mutate(SetPlan, { input }, host).then(reset), "Set the plan.");
  const resize = (total: number) =>
    report(
      mutate(UpdateSeats, { input: { groupId, seats: total } }, host).then(reset),
      `The plan has ${count(total, "seat")}.`,
    );
  const state = plan
    ? `${count(plan.seats, "seat")}: ${used} used, ${reserved} reserved.${plan.active ? "" : plan.trialEndsOn ? " The trial is over." : " Cancelled."}`
    : "None yet.";
  return (
    <BillingForm title="Plan" state={state} onSubmit={save}>
      <div className={`columns ${css.fields}`}>
        <TextInput label="Name" value={values.name} onChange={({ target }) => edit({ name: target.value })} />
        <WholeNumberField label="Seats" required value={values.seats} onChange={(seats) => edit({ seats })} />
        <ChoiceField<SeatControl>
          label="Overages"
          choices={{ BLOCK_OVERAGES: "Block", ALLOW_OVERAGES: "Allow", FOLLOW_USE: "Follow use" }}
          value={values.seatControl}
          onChange={(seatControl) => edit({ seatControl })}
        />
        <Checkbox
          label="Self-serve"
          py={8}
          checked={values.selfServe}
          onChange={({ target }) => edit({ selfServe: target.checked })}
        />
      </div>
      <Group gap={6} mt="auto">
        <Button size="xs" type="submit">
          Set plan
        </Button>
        {plan?.active && (
          <>
            <SmallButton onClick={() => resize(used + reserved)}>Leave no seat free</SmallButton>
            <SmallButton onClick={() => resize(plan.seats + 1)}>Add one seat</SmallButton>
            <SmallButton onClick={() => report(mutate(CancelPlan, { groupId }, host), "Cancelled the plan.")}>
              Cancel plan
            </SmallButton>
          </>
        )}
      </Group>
    </BillingForm>
  );
}

function AddOnForm({ account: { id: groupId, addOnPurchases } }: { account: Account }) {
  const host = useClient();
  const [name, setName] = useInputState("Duo Pro");
  const [addOn, setAddOn] = useInputState("code_suggestions");
  const [quantity, setQuantity] = useState("5");
  const [typedDate, setExpiresOn] = useInputState<string | null>(null);
  const expiresOn = typedDate ?? daysFromNow(30); // follows the clock until it is edited
  const input = {
    groupId,
    addOn,
    name,
    quantity: Number(quantity),
    expiresOn: expiresOn || null,
    purchaseXid: "A-S0001",
  };
  const state = addOnPurchases
    ?.map((bought) => `${bought.name}: ${bought.assigned} of ${bought.quantity} assigned.`)
    .join(" ");
  return (
    <BillingForm
      title="Add-on"
      state={state || "None yet."}
      onSubmit={() => report(mutate(PurchaseAddOn, { input }, host), `Bought ${name}.`)}
    >
      <div className={`columns ${css.fields}`}>
        <TextInput label="Name" value={name} onChange={setName} />
        <WholeNumberField label="Seats" required value={quantity} onChange={setQuantity} />
        <TextInput label="Key" value={addOn} onChange={setAddOn} />
        <TextInput label="Expires" type="date" value={expiresOn} onChange={setExpiresOn} />
      </div>
      <Group mt="auto">
        <Button size="xs" type="submit">
          Buy add-on
        </Button>
      </Group>
    </BillingForm>
  );
}
