// A graphile-worker job for each member, with the batching that its performance guide advises.
import { Logger, run } from "graphile-worker";
import pLimit from "p-limit";
import { allow, assignSeat, isService, pool, prepare } from "./database.js";

// The jobs are added first, so that the group's row is locked for less time.
const invite = prepare(
  "invite",
  `SELECT invite_members($1, $2, 'DEVELOPER') FROM (SELECT count(*) FROM graphile_worker.add_jobs(ARRAY(
    SELECT ('seat', json_build_object('groupId', $1::text, 'userId', id), NULL, NULL, NULL, NULL, NULL, NULL)::graphile_worker.job_spec
    FROM unnest($2::text[]) id))) queued`,
);

// As groupWriters in ../golang/main.go.
const turns = new Map();
function inTurn(write, groupId, people) {
  if (!turns.has(groupId)) turns.set(groupId, pLimit(4));
  return turns.get(groupId)(write, groupId, people);
}

/** Starts the workers, and returns the resolver of inviteMembers. */
export async function startJobs(publish) {
  await run({
    pgPool: pool,
    noHandleSignals: true,
    logger: new Logger(() => (level, message) => level === "error" && console.error(message)),
    taskList: {
      async seat({ groupId, userId }) {
        const event = await inTurn(assignSeat, groupId, userId);
        if (event) publish(groupId, event);
      },
    },
    preset: {
      worker: { concurrentJobs: 64, localQueue: { size: 500 }, completeJobBatchDelay: 50, failJobBatchDelay: 50 },
    },
  });
  return async (_, { input }, { token }) => {
    allow(isService(token));
    return { seatsNeeded: await inTurn(invite, input.groupId, input.userIds) };
  };
}
