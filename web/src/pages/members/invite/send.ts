import { client, dataOf } from "../../../api/client";
import { graphql } from "../../../gql";
import type { InviteReportFragment, Role } from "../../../gql/graphql";
import { isAddress, usernameOf } from "./entries";

graphql(`
  fragment InviteReport on InviteResult {
    seatsNeeded
    seatsAvailable
    outcomes {
      entry
      row
      status
      message
      acceptUrl
      user {
        name
        username
      }
    }
  }
`);

export const FindUsers = graphql(`
  query FindUsers($search: String!, $first: Int!) {
    users(search: $search, first: $first) {
      id
      name
      username
      bot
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

/** What the dialog holds: a file, or else a list of entries. */
export interface Draft {
  groupId: string;
  entries: string[];
  file: File | null;
  role: Role;
  expiresOn: string;
}

/** Ids by username, kept while one dialog is open so that each preview looks up only what is new. */
export type KnownUsers = Map<string, string>;

export async function send(draft: Draft, known: KnownUsers, dryRun: boolean): Promise<Report> {
  const { groupId, entries, file, role, expiresOn } = draft;
  if (file) {
    return dataOf(await client.mutation(ImportMembers, { input: { groupId, file, role, dryRun } }))
      .importMembers;
  }

  const usernames = entries.filter((entry) => !isAddress(entry));
  await lookUp(usernames.map(usernameOf), known);
  const userIds = usernames.flatMap((entry) => known.get(usernameOf(entry)) ?? []);
  const emails = entries.filter(isAddress);
  // An unknown username is never sent as an id: it could be somebody else's.
  const unknown = usernames
    .filter((entry) => !known.has(usernameOf(entry)))
    .map((entry): Outcome => ({
      entry,
      status: "UNKNOWN_USER",
      message: "Nobody you can add has this username. Use their email address.",
    }));
  if (userIds.length + emails.length === 0) return { seatsNeeded: 0, outcomes: unknown };

  const input = { groupId, userIds, emails, role, expiresOn: expiresOn || null, dryRun };
  const { inviteMembers } = dataOf(await client.mutation(InviteMembers, { input }));
  return { ...inviteMembers, outcomes: [...inviteMembers.outcomes, ...unknown] };
}

const parallelLookUps = 6;

async function lookUp(usernames: string[], known: KnownUsers) {
  const queue = new Set(usernames.filter((username) => username && !known.has(username))).values();
  const work = async () => {
    for (const search of queue) {
      const { users } = dataOf(await client.query(FindUsers, { search, first: 500 }));
      for (const { id, username } of users) known.set(username.toLowerCase(), id);
    }
  };
  await Promise.all(Array.from({ length: parallelLookUps }, work));
}
