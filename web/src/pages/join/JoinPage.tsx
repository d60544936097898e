import { Button, Stack } from "@mantine/core";
import { DoorOpen, Hourglass, Link2Off } from "lucide-react";
import { type ReactNode, useState } from "react";
import { codeOf, messageOf } from "../../api/errors";
import { useAction } from "../../api/useAction";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useStaff, useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { OfferFragment } from "../../gql/graphql";
import { placeName } from "../../group/kinds";
import { useWords } from "../../language/useWords";
import { AlreadyMember, HomeButton, Unanswered } from "../../shell/deadEnds";
import { NotForStaff } from "../../shell/NotForStaff";
import { Form } from "../../ui/controls";
import { useParam } from "../../ui/fields";
import { KeepInput } from "../../ui/KeepInput";
import { MessagePage } from "../../ui/layout";
import { Caption, ErrorNotice } from "../../ui/marks";
import { NoteField } from "../requests/NoteField";
import { isOpen, useOwnRequestFeed, WithdrawButton } from "../requests/states";
import { joinLabel, useJoin } from "./offers";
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
  const t = useWords();
  const [token] = useParam("token");
  const staff = useStaff();
  const { data, error } = useLiveQuery(LinkOffer, { token });
  useOwnRequestFeed(data?.joinOffer.request);
  if (refusals.includes(codeOf(error) ?? "")) return <DeadLink>{messageOf(t, error)}</DeadLink>;
  if (!data) return <Unanswered error={error} />;

  const { groupName, rootGroupName, role, needsApproval, joinedPath, unusable, request } = data.joinOffer;
  const place = placeName(t, groupName, rootGroupName);
  if (joinedPath) {
    return (
      <AlreadyMember name={place} fullPath={joinedPath}>
        {t("join.notNeeded")}
      </AlreadyMember>
    );
  }
  if (request && isOpen(request)) {
    const action = <WithdrawButton request={request} />;
    return (
      <MessagePage icon={Hourglass} tone="info" title={t("join.asked", { place })} action={action}>
        <span role="status">
          <Progress request={request} />
        </span>{" "}
        <div>{t("join.mayClose")}</div>
      </MessagePage>
    );
  }
  if (unusable) {
    return (
      <DeadLink>
        {request?.state === "DECLINED" && t("join.declined")} {unusable}
      </DeadLink>
    );
  }
  const action = staff ? <NotForStaff /> : <JoinForm token={token} offer={data.joinOffer} />;
  return (
    <MessagePage icon={DoorOpen} tone="good" title={t("join.title", { place })} action={action}>
      {t.rich(needsApproval ? "join.roleOnApproval" : "join.role", { role: t.roleName(role) })}
    </MessagePage>
  );
}

function DeadLink({ children }: { children: ReactNode }) {
  const t = useWords();
  return (
    <MessagePage icon={Link2Off} tone="warn" title={t("join.deadLink")} action={<HomeButton />}>
      {children}
    </MessagePage>
  );
}

function JoinForm({ token, offer }: { token: string; offer: OfferFragment }) {
  const t = useWords();
  const viewer = useViewer();
  const [note, setNote] = useState("");
  const join = useJoin();
  const { run, busy, error } = useAction();
  return (
    <Form onSubmit={() => run(() => join({ token, note }))}>
      <Stack>
        <Standing groupId={offer.groupId} />
        {offer.needsApproval && <NoteField value={note} onChange={setNote} />}
        {note && <KeepInput />}
        <ErrorNotice error={error} />
        <Button type="submit" loading={busy}>
          {joinLabel(t, offer)}
        </Button>
        <Caption>
          {viewer?.email
            ? t("join.seenWithAddress", { name: viewer.name, email: viewer.email })
            : t("join.seenAs", { name: viewer?.name })}
        </Caption>
      </Stack>
    </Form>
  );
}
