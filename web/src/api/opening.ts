// What a page asks as it opens. This runs while React and the pages are still loading, so it imports neither.
// A query that is missing here, or has other variables than its component's, costs one more round trip.
import { type DocumentNode, Kind, parse, type OperationDefinitionNode, visit } from "@0no-co/graphql.web";
import { type AnyVariables, Client, createRequest, fetchExchange, type TypedDocumentNode } from "@urql/core";
import {
  BillableDocument,
  ChildrenDocument,
  GroupSeatsDocument,
  HomeDocument,
  MembersDocument,
  MemberTotalsDocument,
  OpenRequestsDocument,
  PlaceDocument,
  type PlaceQuery,
  TermDocument,
  ViewerDocument,
} from "../gql/graphql";
import { codeOf } from "./errors";
import { httpOptions } from "./http";
import { embedded } from "./origin";
import { askTogether, type Reply } from "./together";

/** The data of a page's first queries, by the key of the request that its component will make. */
export type Opening = Promise<Map<number, unknown>>;

type Answers = [key: number, data: unknown][];

const clientIn = (language: string) =>
  new Client({ ...httpOptions({ "accept-language": language }), exchanges: [fetchExchange] });

async function ask<Data, Variables extends AnyVariables>(
  client: Client,
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Answers> {
  const request = createRequest(query, variables);
  const { data, error } = await askTogether(client, request);
  return error ? [] : [[request.key, data]];
}

const template = parse("query ($id: String) { group(fullPath: $id) { id revision } }")
  .definitions[0] as OperationDefinitionNode;

/** Turns a query of `group(id: $id)` into one whose `$id` is a path, and that also gives the id and revision. */
function byPath(query: DocumentNode) {
  const [group] = template.selectionSet.selections;
  return visit(query, {
    VariableDefinition: ({ variable }) =>
      variable.name.value === "id" ? template.variableDefinitions?.[0] : undefined,
    Field: (field) => {
      if (field.name.value !== "group" || group?.kind !== Kind.FIELD) return undefined;
      const selections = [group, field].flatMap(({ selectionSet }) => selectionSet?.selections ?? []);
      return { ...group, selectionSet: { kind: Kind.SELECTION_SET, selections } };
    },
  });
}

const firstPage = { search: null, searching: false, after: null };

function askOfGroup(client: Client, fullPath: string, page?: "members" | "usage") {
  const placeRequest = createRequest(PlaceDocument, { fullPath });
  const place = askTogether(client, placeRequest) as Promise<Reply<PlaceQuery>>;

  async function askPlace(): Promise<Answers> {
    const { data, error } = await place;
    const byId = data?.group ? [createRequest(PlaceDocument, { id: data.group.id })] : [];
    return error ? [] : [placeRequest, ...byId].map(({ key }) => [key, data]);
  }

  /** Asks, by the group's path, what a component will ask by its id. */
  async function askAt<Data, Variables extends { id: string }>(
    path: string,
    query: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Omit<Variables, "id">>,
    unlessOwner?: NoInfer<Partial<Variables>>,
  ): Promise<Answers> {
    const request = createRequest(byPath(query), { ...variables, id: path });
    const reply = (await askTogether(client, request)) as Reply<{ group?: { id: string; revision: string } }>;
    const [group, shown] = [reply.data?.group, (await place).data?.group];
    // The page will hear of the changes after Place's revision, so it can't use an answer from before that.
    if (!group || group.revision !== shown?.revision) return [];
    const instead = shown.permissions.manageSeats ? undefined : unlessOwner;
    if (reply.error && !(instead && codeOf(reply.error) === "FORBIDDEN")) return [];
    const { key } = createRequest(query as DocumentNode, { ...variables, ...instead, id: group.id });
    return [[key, reply.data]];
  }

  const [rootPath = fullPath] = fullPath.split("/");
  const sort = "NAME_ASC";
  const ofPage = {
    members: () => [
      askAt(fullPath, MemberTotalsDocument, {}),
      askAt(fullPath, OpenRequestsDocument, { toJoin: false }),
      askAt(fullPath, MembersDocument, { ...firstPage, sort, directOnly: false }),
    ],
    usage: () => [
      askAt(rootPath, TermDocument, {}),
      askAt(rootPath, BillableDocument, { ...firstPage, sort, billable: true }),
    ],
  };
  return [
    askPlace(),
    // Whether the user manages seats isn't known yet. One who doesn't gets null for what they would not ask.
    askAt(fullPath, GroupSeatsDocument, { owner: true }, { owner: false }),
    ...(embedded ? [] : [askAt(fullPath, ChildrenDocument, {})]),
    ...(page ? ofPage[page]() : []),
  ];
}

async function open(client: Client, queries: Promise<Answers>[]): Opening {
  return new Map((await Promise.all([ask(client, ViewerDocument, {}), ...queries])).flat());
}

/** Asks in one request for a group's frame and, with `page`, for that page as it is before any filter. */
export function openGroup(language: string, fullPath: string, page?: "members" | "usage") {
  const client = clientIn(language);
  return open(client, askOfGroup(client, fullPath, page));
}

export function openHome(language: string) {
  const client = clientIn(language);
  return open(client, [ask(client, HomeDocument, firstPage)]);
}

export const openOtherPage = (language: string) => open(clientIn(language), []);
