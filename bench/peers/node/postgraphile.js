// PostGraphile over the peers' tables. Access is checked by visible_group within the query, which
// spares the transaction and the extra round trips that pgSettings and row-level security need.
import { createServer } from "node:http";
import { postgraphile } from "postgraphile";
import { TYPES } from "postgraphile/@dataplan/pg";
import { makePgService } from "postgraphile/adaptors/pg";
import { context, lambda, sideEffect } from "postgraphile/grafast";
import { grafserv } from "postgraphile/grafserv/node";
import { PostGraphileAmberPreset } from "postgraphile/presets/amber";
import { extendSchema, gql, jsonPgSmartTags } from "postgraphile/utils";
import { address, allow, isService, pool, tokenOf } from "./database.js";

const relations = jsonPgSmartTags({
  version: 1,
  config: {
    class: {
      members: {
        tags: {
          foreignKey: [
            "(user_id) references users (id)|@fieldName user",
            "(group_id) references groups (id)|@fieldName source|@foreignConnectionFieldName members",
          ],
        },
      },
    },
  },
});

const idsKeepTheirName = {
  name: "IdsKeepTheirName",
  inflection: { replace: { _attributeName: (previous, _, details) => previous({ ...details, skipRowId: true }) } },
};

const rootFields = extendSchema((build) => {
  const call = (name, ...steps) =>
    build.input.pgRegistry.pgResources[name].execute(steps.map((step) => ({ step, pgCodec: TYPES.text })));
  return {
    typeDefs: gql`
      type SeatCheck {
        allowed: Boolean!
        reason: String!
      }
      extend type Query {
        seatCheck(groupId: ID!, userId: ID!, addOn: String): SeatCheck!
        group(id: ID!, leastRole: String = "GUEST"): Group
      }
    `,
    objects: {
      Query: {
        plans: {
          group: (_, { $id, $leastRole }) => call("visible_group", context().get("token"), $id, $leastRole),
          seatCheck(_, { $groupId, $userId, $addOn }) {
            sideEffect(context().get("token"), (token) => allow(isService(token)));
            return lambda(call("seat_reason", $groupId, $userId, $addOn), (reason) => ({ allowed: reason === "OK", reason }), true);
          },
        },
      },
    },
  };
});

const instance = postgraphile({
  extends: [PostGraphileAmberPreset],
  plugins: [relations, idsKeepTheirName, rootFields],
  // The first hides relations that have no constraint's index, and the second claims the field id.
  disablePlugins: ["PgIndexBehaviorsPlugin", "NodePlugin"],
  pgServices: [makePgService({ pool, schemas: ["public"], pubsub: false })],
  grafserv: { graphiql: false, watch: false, websockets: false },
  grafast: { context: ({ node }) => ({ token: tokenOf(node.req.headers.authorization) }) },
});
await instance.getSchema();
const handle = instance.createServ(grafserv).createHandler();
const server = createServer((request, response) => (request.url === "/readyz" ? response.end() : handle(request, response)));
server.keepAliveTimeout = 0;
server.listen(address);
