import { Button, Group, Paper, Text } from "@mantine/core";
import { Armchair } from "lucide-react";
import { useState } from "react";
import { messageOf } from "../../api/errors";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { Cause, MySeatFragment as Seat } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { useExplanation } from "../../group/explain";
import { useWords } from "../../language/useWords";
import type { MessageId } from "../../language/words";
import { FormDialog, useOpenDialog } from "../../ui/dialogs";
import { useParam } from "../../ui/fields";
import { Card, Empty, PageHeading, Pending } from "../../ui/layout";
import { Notice, Tag, type Tone } from "../../ui/marks";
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
  const t = useWords();
  const { id, name, root } = useGroup();
  const viewer = useViewer();
  const [wanted] = useParam("add_on");
  const { data, error } = useLiveQuery(MySeats, { id });
  const seats = data?.group?.viewerSeats;
  const linked = seats?.filter(({ addOn }) => addOn === wanted) ?? [];
  return (
    <>
      <PageHeading title={t("mySeats.title")} within={name} about={t("mySeats.about", { place: name })} />
      {viewer && <RoleCard />}
      {!seats && <Pending error={error} />}
      {seats && wanted && linked.length === 0 && (
        <Notice tone="warn">{t("mySeats.notBought", { place: root.name })}</Notice>
      )}
      {seats?.length === 0 && (
        <Paper>
          <Empty icon={Armchair} title={t("mySeats.empty")}>
            {t("mySeats.emptyHint", { place: root.name })}
          </Empty>
        </Paper>
      )}
      {[...new Set([...linked, ...(seats ?? [])])].map((seat) => (
        <SeatCard key={seat.addOn} seat={seat} />
      ))}
    </>
  );
}

const looks: Partial<Record<Cause, [Tone, MessageId]>> = {
  HAS_ACCESS: ["good", "seat.assigned"],
  PURCHASE_INACTIVE: ["neutral", "seat.inactive"],
  AWAITING_APPROVAL: ["info", "seat.requested"],
  WAITING_FOR_SEAT: ["warn", "seat.inLine"],
  DECLINED: ["bad", "request.declined"],
};

function Status({ seat: { addOn, reclaimAt } }: { seat: Seat }) {
  const t = useWords();
  const { explanation, error } = useExplanation({ groupId: useGroup().id, addOn });
  if (!explanation) return error && <Text>{messageOf(t, error)}</Text>;
  if (explanation.allowed && reclaimAt) {
    return (
      <>
        <Tag tone="warn">{t("seat.onNotice")}</Tag>
        <Text>{t("mySeats.useBy", { time: t.moment(reclaimAt) })}</Text>
      </>
    );
  }
  const [tone, label] = looks[explanation.cause] ?? ["neutral", "seat.none"];
  return (
    <>
      <Tag tone={tone}>{t(label)}</Tag>
      <Text>{explanation.summary}</Text>
    </>
  );
}

function SeatCard({ seat }: { seat: Seat }) {
  const t = useWords();
  const open = useOpenDialog();
  const request = seat.request && isOpen(seat.request) ? seat.request : undefined;
  const mayAsk = seat.active && seat.eligible && seat.state !== "ASSIGNED";
  const action = request ? (
    <WithdrawButton request={request} />
  ) : (
    mayAsk && <Button onClick={() => open(<RequestDialog seat={seat} />)}>{t("mySeats.request")}</Button>
  );
  return (
    <Card title={seat.name} actions={action}>
      <Group gap="xs" role="status">
        <Status seat={seat} />
      </Group>
      {request?.note && <Text c="dimmed">{t.rich("mySeats.note", { note: <bdi>{request.note}</bdi> })}</Text>}
    </Card>
  );
}

function RequestDialog({ seat: { addOn, name } }: { seat: Seat }) {
  const t = useWords();
  const { mutate } = useApi();
  const { id: groupId } = useGroup();
  const [note, setNote] = useState("");
  return (
    <FormDialog
      title={t("mySeats.requestTitle", { addOn: name })}
      submit={t("request.send")}
      done={t("mySeats.requested", { addOn: name })}
      onSubmit={() => mutate(RequestSeat, { input: { groupId, addOn, note } })}
    >
      <NoteField value={note} onChange={setNote} />
    </FormDialog>
  );
}
