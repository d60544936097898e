// Mercurius on Fastify, with its JIT on. With the argument "jobs", invitations go to graphile-worker.
import Fastify from "fastify";
import mercurius from "mercurius";
import { address, assignSeats, mustWatch, tokenOf, typeDefs } from "./database.js";

const app = Fastify({ bodyLimit: 4 << 20, keepAliveTimeout: 3_600_000 });
const publish = (topic, event) => app.graphql.pubsub.publish({ topic, payload: { seatAssignmentChanged: event } });

const Mutation = { assignSeats: (_, { input }, { token }) => assignSeats(token, input, publish) };
if (process.argv[2] === "jobs") {
  const { startJobs } = await import("./jobs.js");
  Mutation.inviteMembers = await startJobs(publish);
}

app.register(mercurius, {
  schema: typeDefs,
  jit: 1,
  context: (request) => ({ token: tokenOf(request.headers.authorization) }),
  subscription: { onConnect: ({ payload }) => ({ token: tokenOf(payload?.authorization) }) },
  resolvers: {
    Mutation,
    Subscription: {
      seatAssignmentChanged: {
        async subscribe(_, { groupId }, { token, pubsub }) {
          await mustWatch(token, groupId);
          return pubsub.subscribe(groupId);
        },
      },
    },
  },
});
app.get("/readyz", async () => "ok");
await app.listen(address);
