// The queries that a page asks at one moment travel as one operation.
import { type DocumentNode, Kind, type OperationDefinitionNode, visit } from "@0no-co/graphql.web";
import { type Client, CombinedError, type GraphQLRequest } from "@urql/core";
import { isPassing, isSignedOut } from "./errors";

export interface Reply<Data = unknown> {
  data?: Data;
  error?: CombinedError;
}

type Fields = Record<string, unknown>;

/** These are quick, and nullable: an error below one leaves the other queries' data whole. */
const sharedRoots = ["group", "viewer", "staff"];

const operationOf = ({ definitions }: DocumentNode) =>
  definitions.find(({ kind }) => kind === Kind.OPERATION_DEFINITION) as OperationDefinitionNode;

const mayShare = ({ query }: GraphQLRequest) =>
  operationOf(query).selectionSet.selections.every(
    (root) => root.kind === Kind.FIELD && sharedRoots.includes(root.name.value),
  );

const prefixOf = (index: number) => `q${index}_`;
const nameNode = (value: string) => ({ kind: Kind.NAME, value }) as const;

/** Prefixes a query's variables, fragments and root fields, so that they clash with no other query's. */
function prefixed(query: DocumentNode, prefix: string) {
  const rename = <Node extends { name: { value: string } }>(node: Node) => ({
    ...node,
    name: nameNode(prefix + node.name.value),
  });
  const roots = operationOf(query).selectionSet.selections;
  return visit(query, {
    Variable: rename,
    FragmentSpread: rename,
    FragmentDefinition: rename,
    Field: (field) =>
      roots.includes(field)
        ? { ...field, alias: nameNode(prefix + (field.alias ?? field.name).value) }
        : undefined,
  });
}

/** One query that asks what all of these do. It has their names, joined by underscores. */
function merge(requests: GraphQLRequest[]) {
  const queries = requests.map(({ query }, index) => prefixed(query, prefixOf(index)));
  const operations = queries.map(operationOf);
  const operation = {
    ...operations[0],
    name: nameNode(operations.map(({ name }) => name?.value).join("_")),
    variableDefinitions: operations.flatMap(({ variableDefinitions }) => variableDefinitions ?? []),
    selectionSet: {
      kind: Kind.SELECTION_SET,
      selections: operations.flatMap(({ selectionSet }) => selectionSet.selections),
    },
  };
  const fragments = queries
    .flatMap(({ definitions }) => definitions)
    .filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  const variables = requests.flatMap(({ variables }, index) =>
    Object.entries<unknown>(variables ?? {}).map(([name, value]) => [prefixOf(index) + name, value]),
  );
  return {
    query: { kind: Kind.DOCUMENT, definitions: [operation, ...fragments] } as DocumentNode,
    variables: Object.fromEntries(variables) as Fields,
  };
}

/** The fields and errors that belong to one of the merged queries. */
function partOf({ data, error }: Reply<Fields>, prefix: string): Reply {
  if (!data) return { error };
  const fields = Object.entries(data)
    .filter(([alias]) => alias.startsWith(prefix))
    .map(([alias, value]) => [alias.slice(prefix.length), value] as const);
  const graphQLErrors = error?.graphQLErrors.filter(
    ({ path }) => !path || String(path[0]).startsWith(prefix),
  );
  return {
    data: Object.fromEntries(fields),
    error: graphQLErrors?.length ? new CombinedError({ graphQLErrors }) : undefined,
  };
}

const askAlone = (client: Client, { query, variables }: GraphQLRequest): Promise<Reply> =>
  client.query(query, variables).toPromise();

async function askAll(client: Client, requests: GraphQLRequest[]): Promise<Reply[]> {
  if (requests.length > 1) {
    const { query, variables } = merge(requests);
    const reply = await client.query<Fields>(query, variables);
    // One query's bad variable gets the whole operation refused. Then each must have an answer of its own.
    const refused = !reply.data && reply.error && !isPassing(reply.error) && !isSignedOut(reply.error);
    if (!refused) return requests.map((_, index) => partOf(reply, prefixOf(index)));
  }
  return Promise.all(requests.map((request) => askAlone(client, request)));
}

const gathering = new Map<Client, { requests: GraphQLRequest[]; replies: Promise<Reply[]> }>();

function gather(client: Client) {
  const requests: GraphQLRequest[] = [];
  const replies = Promise.resolve().then(() => {
    gathering.delete(client);
    return askAll(client, requests);
  });
  gathering.set(client, { requests, replies });
  return { requests, replies };
}

/** Runs a query, in one request with the others that are asked before the calling code has returned. */
export async function askTogether(client: Client, request: GraphQLRequest): Promise<Reply> {
  if (!mayShare(request)) return askAlone(client, request);
  const { requests, replies } = gathering.get(client) ?? gather(client);
  if (!requests.some(({ key }) => key === request.key)) requests.push(request);
  return (await replies)[requests.findIndex(({ key }) => key === request.key)] ?? {};
}
