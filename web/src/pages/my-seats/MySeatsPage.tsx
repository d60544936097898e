import { Button, Group, Paper, Text } from "@mantine/core";
import { Armchair } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { MySeatFragment as Seat } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { FormDialog, useOpenDialog } from "../../ui/dialogs";
import { useParam } from "../../ui/fields";
import { Card, Empty, PageHeading, Pending } from "../../ui/layout";
import { Notice, Tag, type Tone } from "../../ui/marks";
import { moment } from "../../ui/words";
import { NoteField } from "../requests/NoteField";
import { isOpen, WithdrawButton } from "../requests/states";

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
  const [wanted] = useParam("add_on");
  const { data, error } = useLiveQuery(MySeats, { id });
  const seats = data?.group?.viewerSeats;
  const linked = seats?.filter(({ addOn }) => addOn === wanted) ?? [];
  return (
    <>
      <PageHeading
        title="Your seats"
        within={name}
        about={`The add-ons of ${root.name}, and which you have.`}
      />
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

function statusOf({ state, active, eligible, reclaimAt, request }: Seat): [Tone, string, string] {
  if (!active) return ["neutral", "Not active", "This add-on has expired or not started."];
  if (reclaimAt) {
    return [
      "warn",
      "On notice",
      `Your seat is unused. Use it by ${moment(reclaimAt)}, or it goes to someone who is waiting.`,
    ];
  }
  if (state === "ASSIGNED") return ["good", "Assigned", "You have a seat."];
  if (!eligible) return ["neutral", "No seat", "Your role doesn’t allow add-on seats."];
  if (request?.state === "PENDING") return ["info", "Requested", "Your request has yet to be approved."];
  if (request?.state === "WAITING_FOR_SEAT") {
    return ["warn", "Approved", "No seat is free. You get one as soon as it is your turn."];
  }
  if (request?.state === "DECLINED") return ["bad", "Declined", "Your last request was declined."];
  if (state === "WAITING") return ["warn", "In line", "An approved request would put you ahead of the line."];
  return ["neutral", "No seat", "You can ask for one."];
}

function SeatCard({ seat }: { seat: Seat }) {
  const open = useOpenDialog();
  const [tone, label, sentence] = statusOf(seat);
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
        <Tag tone={tone}>{label}</Tag>
        <Text>{sentence}</Text>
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
