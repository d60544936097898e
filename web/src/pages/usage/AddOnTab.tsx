import { Button, Group, Loader, Stack, Text } from "@mantine/core";
import { SlidersHorizontal } from "lucide-react";
import { say } from "../../api/product";
import { useReadOnly } from "../../api/viewer";
import { BuySeats } from "../../group/BuySeats";
import { type AddOn, useGroup } from "../../group/context";
import { Lowering } from "../../group/SeatsDialog";
import { useOpenDialog } from "../../ui/dialogs";
import { Card } from "../../ui/layout";
import { Caption, Notice } from "../../ui/marks";
import { count, day, number, utcDay } from "../../ui/words";
import { RequestTable } from "../requests/RequestTable";
import { AddOnPeople } from "./AddOnPeople";
import { type Figure, SeatBar } from "./Figures";
import { PolicyDialog } from "./PolicyDialog";

function describe({
  startsOn,
  expiresOn,
  renewal,
  autoAssign,
  autoAssignGroupIds,
  reclaimAfterIdleDays,
}: AddOn) {
  const scope =
    autoAssignGroupIds.length > 0 ? ` in ${count(autoAssignGroupIds.length, say`group`, say`groups`)}` : "";
  return [
    expiresOn ? `${day(startsOn)} to ${utcDay(expiresOn)}` : `Since ${day(startsOn)}`,
    renewal && !renewal.lowered && `Renews ${day(renewal.startsOn)} with ${count(renewal.quantity, "seat")}`,
    autoAssign ? `Assigned automatically${scope}` : "Assigned by hand",
    // Nobody waits for a seat that is assigned by hand, so none is reclaimed.
    autoAssign &&
      reclaimAfterIdleDays &&
      `Reclaimed after ${count(reclaimAfterIdleDays, "idle day")} if someone is waiting`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function AddOnTab({ addOn }: { addOn: AddOn }) {
  const open = useOpenDialog();
  const { name, assigned, quantity, waiting, active } = addOn;
  const parts: Figure[] = [
    { label: "Assigned", value: assigned, paint: "taken" },
    { label: "Free", value: Math.max(quantity - assigned, 0), paint: "free" },
  ];
  const actions = !useReadOnly() && (
    <>
      <Button
        variant="default"
        leftSection={<SlidersHorizontal size={16} />}
        onClick={() => open(<PolicyDialog addOn={addOn.addOn} />)}
      >
        Policy
      </Button>
      <BuySeats addOn={addOn.addOn} label="Change seats" />
    </>
  );
  return (
    <Stack>
      <Card title={name} about={describe(addOn)} actions={actions}>
        {!active && (
          <Notice tone="warn">
            This purchase isn’t active today. Assignments are kept, but the seats don’t work.
          </Notice>
        )}
        <Lowering addOn={addOn.addOn} />
        <Stack gap={6}>
          <Group gap="xs">
            <Text fw={550} role="status">{`${number(assigned)} of ${count(quantity, "seat")} assigned`}</Text>
            {waiting > 0 && <Text c="var(--warn)">{`· ${number(waiting)} waiting`}</Text>}
            {!useGroup().settled && <Settling />}
          </Group>
          <SeatBar parts={parts} />
        </Stack>
      </Card>
      <RequestTable key={addOn.addOn} addOn={addOn.addOn} />
      <AddOnPeople addOn={addOn} />
    </Stack>
  );
}

function Settling() {
  return (
    <Group gap={6} ml="auto">
      <Loader size={12} />
      <Caption>Updating…</Caption>
    </Group>
  );
}
