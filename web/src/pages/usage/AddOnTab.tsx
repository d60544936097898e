import { Button, Group, Loader, Stack, Text } from "@mantine/core";
import { SlidersHorizontal } from "lucide-react";
import { useReadOnly } from "../../api/viewer";
import { BuySeats } from "../../group/BuySeats";
import { type AddOn, useGroup } from "../../group/context";
import { Lowering } from "../../group/SeatsDialog";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { useOpenDialog } from "../../ui/dialogs";
import { Card } from "../../ui/layout";
import { Caption, Notice } from "../../ui/marks";
import { RequestTable } from "../requests/RequestTable";
import { AddOnPeople } from "./AddOnPeople";
import { type Figure, SeatBar } from "./Figures";
import { PolicyDialog } from "./PolicyDialog";

function describe(
  t: Words,
  { startsOn, expiresOn, renewal, autoAssign, autoAssignGroupIds, reclaimAfterIdleDays }: AddOn,
) {
  return [
    expiresOn
      ? t("term.fromTo", { from: t.day(startsOn), to: t.utcDay(expiresOn) })
      : t("term.since", { date: t.day(startsOn) }),
    renewal &&
      !renewal.lowered &&
      t("addOn.renews", { date: t.day(renewal.startsOn), count: renewal.quantity }),
    autoAssign ? t("addOn.automatic", { count: autoAssignGroupIds.length }) : t("addOn.byHand"),
    // Nobody waits for a seat that is assigned by hand, so none is reclaimed.
    autoAssign && reclaimAfterIdleDays && t("addOn.reclaimed", { count: reclaimAfterIdleDays }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function AddOnTab({ addOn }: { addOn: AddOn }) {
  const t = useWords();
  const open = useOpenDialog();
  const { name, assigned, quantity, waiting, active } = addOn;
  const parts: Figure[] = [
    { label: t("figure.assigned"), value: assigned, paint: "taken" },
    { label: t("figure.free"), value: Math.max(quantity - assigned, 0), paint: "free" },
  ];
  const actions = !useReadOnly() && (
    <>
      <Button
        variant="default"
        leftSection={<SlidersHorizontal size={16} />}
        onClick={() => open(<PolicyDialog addOn={addOn.addOn} />)}
      >
        {t("policy.action")}
      </Button>
      <BuySeats addOn={addOn.addOn} label={t("buy.changeSeats")} />
    </>
  );
  return (
    <Stack>
      <Card title={name} about={describe(t, addOn)} actions={actions}>
        {!active && <Notice tone="warn">{t("addOn.inactive")}</Notice>}
        <Lowering addOn={addOn.addOn} />
        <Stack gap={6}>
          <Group gap="xs">
            <Text fw={550} role="status">
              {t("addOn.assigned", { assigned, count: quantity })}
            </Text>
            {waiting > 0 && <Text c="var(--warn)">{t("addOn.waiting", { count: waiting })}</Text>}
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
  const t = useWords();
  return (
    <Group gap={6} ml="auto">
      <Loader size={12} />
      <Caption>{t("addOn.updating")}</Caption>
    </Group>
  );
}
