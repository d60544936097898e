import { Button, Group, Paper, Text } from "@mantine/core";
import { Armchair } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { messageOf } from "../../api/errors";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { Cause, MySeatFragment as Seat } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { useExplanation } from "../../group/explain";
import { FormDialog, useOpenDialog } from "../../ui/dialogs";
import { useParam } from "../../ui/fields";
import { Card, Empty, PageHeading, Pending } from "../../ui/layout";
import { Notice, Tag, type Tone } from "../../ui/marks";
import { moment } from "../../ui/words";
import { NoteField } from "../requests/NoteField";
import { isOpen, WithdrawButton } from "../requests/states";
import { RoleCard } from "./RoleCard";

graphql(`
  fragment MySeat on ViewerSeat {
    addOn
    name
    state
    active
    eligible
    reclaimAt
    request {
      ...OwnRequest
    }
  }
`);

const MySeats = graphql(`
  query MySeats($id: ID!) {
    group(id: $id) {
      viewerSeats {
        ...MySeat
      }
    }
  }
`);

const RequestSeat = graphql(`
  mutation RequestSeat($input: RequestSeatInput!) {
    requestSeat(input: $input) {
      id
    }
  }
`);

/** The viewer's own seats. `?add_on=key` puts that add-on first, for a link from the host. */
export function MySeatsPage() {
  const { id, name, root } = useGroup();
  const viewer = useViewer();
  const [wanted] = useParam("add_on");
  const { data, error } = useLiveQuery(MySeats, { id });
  const seats = data?.group?.viewerSeats;
  const linked = seats?.filter(({ addOn }) => addOn === wanted) ?? [];
  return (
    <>
      <PageHeading
        title="Your seats"
        within={name}
        about={`Your role in ${name}, and which add-ons you have.`}
      />
      {viewer && <RoleCard />}
      {!seats && <Pending error={error} />}
      {seats && wanted && linked.length === 0 && (
        <Notice tone="warn">{root.name} hasn’t bought the add-on that this link is for.</Notice>
      )}
      {seats?.length === 0 && (
        <Paper>
          <Empty icon={Armchair} title="No add-ons">
            When {root.name} buys one, you can ask for a seat here.
          </Empty>
        </Paper>
      )}
      {[...new Set([...linked, ...(seats ?? [])])].map((seat) => (
        <SeatCard key={seat.addOn} seat={seat} />
      ))}
    </>
  );
}

const looks: Partial<Record<Cause, [Tone, string]>> = {
  HAS_ACCESS: ["good", "Assigned"],
  PURCHASE_INACTIVE: ["neutral", "Not active"],
  AWAITING_APPROVAL: ["info", "Requested"],
  WAITING_FOR_SEAT: ["warn", "In line"],
  DECLINED: ["bad", "Declined"],
};

function Status({ seat: { addOn, reclaimAt } }: { seat: Seat }) {
  const { explanation, error } = useExplanation({ groupId: useGroup().id, addOn });
  if (!explanation) return error && <Text>{messageOf(error)}</Text>;
  if (explanation.allowed && reclaimAt) {
    return (
      <>
        <Tag tone="warn">On notice</Tag>
        <Text>Your seat is unused. Use it by {moment(reclaimAt)}, or it goes to someone who is waiting.</Text>
      </>
    );
  }
  const [tone, label] = looks[explanation.cause] ?? ["neutral", "No seat"];
  return (
    <>
      <Tag tone={tone}>{label}</Tag>
      <Text>{explanation.summary}</Text>
    </>
  );
}

function SeatCard({ seat }: { seat: Seat }) {
  const open = useOpenDialog();
  const request = seat.request && isOpen(seat.request) ? seat.request : undefined;
  const mayAsk = seat.active && seat.eligible && seat.state !== "ASSIGNED";
  const action = request ? (
    <WithdrawButton request={request} />
  ) : (
    mayAsk && <Button onClick={() => open(<RequestDialog seat={seat} />)}>Request a seat</Button>
  );
  return (
    <Card title={seat.name} actions={action}>
      <Group gap="xs" role="status">
        <Status seat={seat} />
      </Group>
      {request?.note && (
        <Text c="dimmed">
          Your note: <bdi>{request.note}</bdi>
        </Text>
      )}
    </Card>
  );
}

function RequestDialog({ seat: { addOn, name } }: { seat: Seat }) {
  const { id: groupId } = useGroup();
  const [note, setNote] = useState("");
  return (
    <FormDialog
      title={`Request a seat of ${name}`}
      submit="Send request"
      done={`You asked for a seat of ${name}.`}
      onSubmit={() => mutate(RequestSeat, { input: { groupId, addOn, note } })}
    >
      <NoteField value={note} onChange={setNote} />
    </FormDialog>
  );
}
