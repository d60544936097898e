import { Box, Group, Paper, Radio, Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { Search } from "lucide-react";
import { useState } from "react";
import { LostReply, messageOf, type Named } from "../../api/errors";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { Pending } from "../../ui/layout";
import { Tag, UserLabel } from "../../ui/marks";

const Transfer = graphql(`
  mutation TransferSeat($input: TransferSeatInput!) {
    transferSeat(input: $input) {
      assigned
    }
  }
`);

const Candidates = graphql(`
  query TransferCandidates($id: ID!, $addOn: String!, $search: String, $searching: Boolean!) {
    group(id: $id) {
      addOnPurchase(addOn: $addOn) @skip(if: $searching) {
        line(first: 6) {
          ...Candidates
        }
      }
      waiting: people(addOn: $addOn, seatState: WAITING, search: $search, sort: JOINED_ASC, first: 6)
        @include(if: $searching) {
        ...Candidates
      }
      unassigned: people(addOn: $addOn, seatState: UNASSIGNED, search: $search, first: 50) {
        ...Candidates
      }
      released: people(addOn: $addOn, seatState: RELEASED, search: $search, first: 50) {
        ...Candidates
      }
    }
  }
`);

graphql(`
  fragment Candidates on PersonConnection {
    pageInfo {
      hasNextPage
    }
    nodes {
      eligible
      user {
        id
        name
        username
      }
    }
  }
`);

const mostShown = 6;

/** Those who could take the seat and match what is typed, the next in line first. */
function useCandidates(addOn: string, typed: string) {
  const [search] = useDebouncedValue(typed, 200);
  const { data, error, stale } = useLiveQuery(Candidates, {
    id: useGroup().root.id,
    addOn,
    search: search || null,
    searching: search !== "",
  });
  if (!data?.group || stale || search !== typed) return { error };
  const { addOnPurchase, unassigned, released } = data.group;
  const waiting = addOnPurchase?.line ?? data.group.waiting;
  const lists = [waiting, unassigned, released];
  const all = lists.flatMap((list) =>
    (list?.nodes ?? [])
      .filter(({ eligible }) => eligible)
      .map(({ user }) => ({ user, waits: list === waiting })),
  );
  const more = all.length > mostShown || lists.some((list) => list?.pageInfo.hasNextPage);
  return { candidates: all.slice(0, mostShown), more };
}

export function TransferDialog({ addOn, from }: { addOn: string; from: Named }) {
  const t = useWords();
  const { mutate } = useApi();
  const { root } = useGroup();
  const [typed, setTyped] = useState("");
  const [chosenId, choose] = useState<string>();
  const { candidates, more, error } = useCandidates(addOn, typed.trim());
  // The receiver of a transfer whose reply was lost. If it worked, they are no longer a candidate.
  const [unanswered, setUnanswered] = useState<Named>();
  const repeats = unanswered !== undefined && unanswered.id === chosenId;
  // Otherwise only someone in sight can receive the seat.
  const to = repeats ? unanswered : candidates?.find(({ user }) => user.id === chosenId)?.user;
  const input = { groupId: root.id, addOn, fromUserId: from.id, toUserId: to?.id ?? "", mustMove: !repeats };
  return (
    <ChangeDialog
      title={t("transfer.title", { name: from.name })}
      submit={t("transfer.submit")}
      disabled={!to}
      change={to !== undefined && { transferSeat: input }}
      done={t("transfer.done", { name: to?.name ?? "" })}
      onSubmit={() =>
        mutate(Transfer, { input }).catch((refusal: unknown) => {
          if (refusal instanceof LostReply) setUnanswered(to);
          throw new Error(messageOf(t, refusal, to ? [from, to] : []));
        })
      }
    >
      <TextInput
        type="search"
        label={t("transfer.to")}
        placeholder={t("people.search")}
        leftSection={<Search size={16} />}
        data-autofocus
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          choose(undefined);
        }}
      />
      <Paper className="rows" role="radiogroup" aria-label={t("transfer.candidates")}>
        {!candidates && <Pending error={error} />}
        {candidates?.map(({ user, waits }) => (
          <Group component="label" key={user.id} wrap="nowrap" py={8}>
            <Radio name="to" size="xs" checked={user.id === to?.id} onChange={() => choose(user.id)} />
            <UserLabel user={user} />
            {waits && (
              <Box ml="auto" flex="none">
                <Tag tone="warn">{t("seat.waiting")}</Tag>
              </Box>
            )}
          </Group>
        ))}
        {more && <Text c="dimmed">{t("transfer.more")}</Text>}
        {candidates?.length === 0 && !more && <Text c="dimmed">{t("transfer.nobody")}</Text>}
      </Paper>
    </ChangeDialog>
  );
}
