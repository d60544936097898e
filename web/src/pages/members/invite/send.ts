import { type Api, dataOf } from "../../../api/client";
import { fetchAsUser } from "../../../api/token";
import { useCallback } from "react";
import { useApi } from "../../../api/useApi";
import { graphql } from "../../../gql";
import type {
  ImportColumnsInput,
  ImportMembersInput,
  InviteReportFragment,
  Role,
  RoleMappingInput,
} from "../../../gql/graphql";
import { useWords } from "../../../language/useWords";
import type { Words } from "../../../language/words";
import { isAddress, usernameOf } from "./entries";

graphql(`
  fragment InviteReport on InviteResult {
    seatsNeeded
    seatsAvailable
    seatsAdded
    columns {
      headers
      email
      role
      status
      expiresOn
      unread
      roleValues {
        value
        role
      }
    }
    outcomes {
      entry
      row
      status
      message
      role
      expiresOn
      acceptUrl
      user {
        name
        username
      }
    }
  }
`);

export const FindUsers = graphql(`
  query FindUsers($search: String!, $groupId: ID!, $first: Int!) {
    users(search: $search, groupId: $groupId, first: $first) {
      ...UserLabel
    }
  }
`);

const InviteMembers = graphql(`
  mutation InviteMembers($input: InviteMembersInput!) {
    inviteMembers(input: $input) {
      ...InviteReport
    }
  }
`);

const ImportMembers = graphql(`
  mutation ImportMembers($input: ImportMembersInput!) {
    importMembers(input: $input) {
      ...InviteReport
    }
  }
`);

export type Report = InviteReportFragment;
export type Outcome = Report["outcomes"][number];

/** A file or a pasted text for the server to read, and the columns and roles that the owner has chosen. */
export interface Source {
  content: File | string;
  columns: ImportColumnsInput;
  roles: RoleMappingInput[];
}

/** What the dialog would send: the typed entries and the source's rows, as one change. */
export interface Draft {
  groupId: string;
  entries: string[];
  source?: Source;
  role: Role;
  expiresOn: string;
  addOns: string[];
}

/** Ids by username, kept while one dialog is open so that each preview looks up only what is new. */
export type KnownUsers = Map<string, string>;

const unknownUser = (t: Words, entry: string): Outcome => ({
  entry,
  status: "UNKNOWN_USER",
  message: t("inviteStatus.unknownUserHint"),
});

/** Gives the function that sends a draft. With `preview`, it is a dry run, which that signal can abandon. */
export function useSend() {
  const t = useWords();
  const api = useApi();
  return useCallback(
    (draft: Draft, known: KnownUsers, preview?: AbortSignal) => send(api, t, draft, known, preview),
    [api, t],
  );
}

async function send(
  api: Api,
  t: Words,
  draft: Draft,
  known: KnownUsers,
  preview?: AbortSignal,
): Promise<Report> {
  const { groupId, entries, source, role, expiresOn, addOns } = draft;
  const isUser = (entry: string) => !isAddress(entry) || known.has(usernameOf(entry));
  const usernames = entries.filter(isUser);
  await lookUp(api, groupId, usernames.map(usernameOf), known);
  const userIds = usernames.flatMap((entry) => known.get(usernameOf(entry)) ?? []);
  const emails = entries.filter((entry) => !usernames.includes(entry));
  // An unknown username is never sent as an id: it could be somebody else's.
  const unknown = usernames
    .filter((entry) => !known.has(usernameOf(entry)))
    .map((entry) => unknownUser(t, entry));
  if (!source && userIds.length + emails.length === 0) return { seatsNeeded: 0, outcomes: unknown };

  const input = { groupId, userIds, emails, role, expiresOn: expiresOn || null, addOns, dryRun: !!preview };
  const report = source
    ? await importMembers(api, { ...input, ...sourceInput(source) }, preview)
    : dataOf(await api.client.mutation(InviteMembers, { input })).inviteMembers;
  // The server names a user whom it doesn't find by the id, as when they left after they were looked up.
  const asTyped = (id: string) => usernames.find((entry) => known.get(usernameOf(entry)) === id) ?? id;
  const outcomes = report.outcomes.map((outcome) =>
    outcome.status === "UNKNOWN_USER" ? unknownUser(t, asTyped(outcome.entry)) : outcome,
  );
  return { ...report, outcomes: [...outcomes, ...unknown] };
}

function sourceInput({ content, columns, roles }: Source) {
  return { columns, roles, ...(typeof content === "string" ? { text: content } : { file: content }) };
}

// A group's imports run one at a time, so a preview that is out of date must not hold up the next.
async function importMembers({ client }: Api, input: ImportMembersInput, signal?: AbortSignal) {
  const abandonable: typeof fetch = (url, request) => fetchAsUser(url, { ...request, signal });
  return dataOf(await client.mutation(ImportMembers, { input }, signal && { fetch: abandonable }))
    .importMembers;
}

const parallelLookUps = 6;

async function lookUp({ ask }: Api, groupId: string, usernames: string[], known: KnownUsers) {
  const queue = new Set(usernames.filter((username) => username && !known.has(username))).values();
  const work = async () => {
    for (const search of queue) {
      const { users } = await ask(FindUsers, { search, groupId, first: 500 });
      for (const { id, username } of users) if (username) known.set(username.toLowerCase(), id);
    }
  };
  await Promise.all(Array.from({ length: parallelLookUps }, work));
}
