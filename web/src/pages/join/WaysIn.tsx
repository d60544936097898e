import { Button, Group, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { OfferFragment, WaysInQuery } from "../../gql/graphql";
import { useWords } from "../../language/useWords";
import { FormDialog, useOpenDialog } from "../../ui/dialogs";
import { Card } from "../../ui/layout";
import { Avatar, Caption } from "../../ui/marks";
import { NoteField } from "../requests/NoteField";
import { useOwnRequestFeed, WithdrawButton } from "../requests/states";
import { joinLabel, useJoin } from "./offers";
import { Progress } from "./Standing";

const WaysInDocument = graphql(`
  query WaysIn {
    domainOffers {
      ...Offer
    }
    viewerRequests {
      ...OwnRequest
      groupName
    }
  }
`);

/** The viewer's open requests to join, and the groups that their domain lets them join. */
export function WaysIn() {
  const t = useWords();
  const { data } = useLiveQuery(WaysInDocument, {});
  const open = useOpenDialog();
  if (!data) return null;
  const { viewerRequests: requests } = data;
  const offers = data.domainOffers.filter(
    (offer) => !requests.some(({ groupId }) => groupId === offer.groupId),
  );
  return (
    <>
      {requests.length > 0 && (
        <Card title={t("home.requests")}>
          {requests.map((request) => (
            <OpenRequest key={request.id} request={request} />
          ))}
        </Card>
      )}
      {offers.length > 0 && (
        <Card title={t("home.offers")} about={t("home.offersHint")}>
          {offers.map((offer) => (
            <Row
              key={offer.groupId}
              name={offer.groupName}
              about={t(offer.request?.state === "DECLINED" ? "home.offerRoleDeclined" : "home.offerRole", {
                role: t.roleName(offer.role),
              })}
            >
              <Button onClick={() => open(<JoinDialog offer={offer} />)}>{joinLabel(t, offer)}</Button>
            </Row>
          ))}
        </Card>
      )}
    </>
  );
}

function Row({ name, about, children }: { name: string; about: ReactNode; children: ReactNode }) {
  return (
    <Group role="group" aria-label={name} gap="sm">
      <Avatar name={name} size={40} square />
      <Stack gap={0} flex="1 1 200px">
        <Text fw={620}>{name}</Text>
        <Caption>{about}</Caption>
      </Stack>
      {children}
    </Group>
  );
}

function OpenRequest({ request }: { request: WaysInQuery["viewerRequests"][number] }) {
  useOwnRequestFeed(request);
  return (
    <Row name={request.groupName ?? ""} about={<Progress request={request} />}>
      <WithdrawButton request={request} />
    </Row>
  );
}

function JoinDialog({ offer }: { offer: OfferFragment }) {
  const t = useWords();
  const join = useJoin();
  const [note, setNote] = useState("");
  return (
    <FormDialog
      title={t(offer.needsApproval ? "join.confirmAsk" : "join.confirm", { place: offer.groupName })}
      submit={joinLabel(t, offer)}
      done={t("join.askedDone", { place: offer.groupName })}
      onSubmit={() => join({ groupId: offer.groupId, note })}
    >
      <Text>{t.rich("join.byDomain", { role: t.roleName(offer.role) })}</Text>
      {offer.needsApproval && <NoteField value={note} onChange={setNote} />}
    </FormDialog>
  );
}
