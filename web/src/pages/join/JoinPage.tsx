import { Button, Stack } from "@mantine/core";
import { DoorOpen, Hourglass, Link2Off } from "lucide-react";
import { type ReactNode, useState } from "react";
import { codeOf, messageOf } from "../../api/errors";
import { useAction } from "../../api/useAction";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useStaff, useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { OfferFragment } from "../../gql/graphql";
import { AlreadyMember, HomeButton, Unanswered } from "../../shell/deadEnds";
import { NotForStaff } from "../../shell/NotForStaff";
import { Form } from "../../ui/controls";
import { useParam } from "../../ui/fields";
import { KeepInput } from "../../ui/KeepInput";
import { MessagePage } from "../../ui/layout";
import { Caption, ErrorNotice } from "../../ui/marks";
import { roleName } from "../../ui/words";
import { NoteField } from "../requests/NoteField";
import { isOpen, useOwnRequestFeed, WithdrawButton } from "../requests/states";
import { join, joinLabel } from "./offers";
import { Progress, Standing } from "./Standing";

const LinkOffer = graphql(`
  query LinkOffer($token: String!) {
    joinOffer(token: $token) {
      ...Offer
    }
  }
`);

const refusals = ["NOT_FOUND", "INVITATION_EXPIRED", "FORBIDDEN"];

export function JoinPage() {
  const [token] = useParam("token");
  const staff = useStaff();
  const { data, error } = useLiveQuery(LinkOffer, { token });
  useOwnRequestFeed(data?.joinOffer.request);
  if (refusals.includes(codeOf(error) ?? "")) return <DeadLink>{messageOf(error)}</DeadLink>;
  if (!data) return <Unanswered error={error} />;

  const { groupName, rootGroupName, role, needsApproval, joinedPath, unusable, request } = data.joinOffer;
  const place = rootGroupName ? `${groupName} in ${rootGroupName}` : groupName;
  if (joinedPath) {
    return (
      <AlreadyMember name={place} fullPath={joinedPath}>
        You don’t need this link any more.
      </AlreadyMember>
    );
  }
  if (request && isOpen(request)) {
    const action = <WithdrawButton request={request} />;
    return (
      <MessagePage icon={Hourglass} tone="info" title={`You asked to join ${place}`} action={action}>
        <span role="status">
          <Progress request={request} />
        </span>{" "}
        <div>You can close this page.</div>
      </MessagePage>
    );
  }
  if (unusable) {
    return (
      <DeadLink>
        {request?.state === "DECLINED" && "Your last request was declined."} {unusable}
      </DeadLink>
    );
  }
  const action = staff ? <NotForStaff /> : <JoinForm token={token} offer={data.joinOffer} />;
  return (
    <MessagePage icon={DoorOpen} tone="good" title={`Join ${place}`} action={action}>
      This link gives the role <b>{roleName(role)}</b>
      {needsApproval && ", once someone there approves"}.
    </MessagePage>
  );
}

function DeadLink({ children }: { children: ReactNode }) {
  return (
    <MessagePage icon={Link2Off} tone="warn" title="This link doesn’t work" action={<HomeButton />}>
      {children}
    </MessagePage>
  );
}

function JoinForm({ token, offer }: { token: string; offer: OfferFragment }) {
  const viewer = useViewer();
  const [note, setNote] = useState("");
  const { run, busy, error } = useAction();
  return (
    <Form onSubmit={() => run(() => join({ token, note }))}>
      <Stack>
        <Standing groupId={offer.groupId} />
        {offer.needsApproval && <NoteField value={note} onChange={setNote} />}
        {note && <KeepInput />}
        <ErrorNotice error={error} />
        <Button type="submit" loading={busy}>
          {joinLabel(offer)}
        </Button>
        <Caption>
          They will see you as {viewer?.name}
          {viewer?.email && ` (${viewer.email})`}.
        </Caption>
      </Stack>
    </Form>
  );
}
