// graphql-ws on ws, with each document compiled once by graphql-jit.
import { EventEmitter, on } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { buildSchema, parse, validate } from "graphql";
import { compileQuery } from "graphql-jit";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import { address, assignSeats, mustWatch, tokenOf, typeDefs } from "./database.js";

const events = new EventEmitter().setMaxListeners(0);
const schema = buildSchema(typeDefs);

schema.getMutationType().getFields().assignSeats.resolve = (_, { input }, { token }) =>
  assignSeats(token, input, (groupId, event) => events.emit(groupId, event));

Object.assign(schema.getSubscriptionType().getFields().seatAssignmentChanged, {
  async subscribe(_, { groupId }, { token }) {
    await mustWatch(token, groupId);
    return on(events, groupId);
  },
  resolve: ([event]) => event,
});

const cache = new Map();
function compile(query) {
  if (!cache.has(query)) {
    const document = parse(query);
    const [error] = validate(schema, document);
    if (error) throw error;
    cache.set(query, { document, compiled: compileQuery(schema, document) });
  }
  return cache.get(query);
}

const server = createServer(async (request, response) => {
  if (request.method !== "POST") return response.end();
  const { query, variables } = await json(request);
  const result = await compile(query).compiled.query(null, { token: tokenOf(request.headers.authorization) }, variables);
  response.setHeader("Content-Type", "application/json").end(JSON.stringify(result));
});

useServer(
  {
    onSubscribe: ({ connectionParams }, _id, { query, variables }) => ({
      schema,
      ...compile(query),
      variableValues: variables,
      contextValue: { token: tokenOf(connectionParams?.authorization) },
    }),
    subscribe: ({ compiled, contextValue, variableValues }) => compiled.subscribe(null, contextValue, variableValues),
  },
  new WebSocketServer({ server, path: "/graphql" }),
);
server.keepAliveTimeout = 0;
server.listen(address);
