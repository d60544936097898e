import { PageError } from "../api/errors";
import { graphql } from "../gql";
import type { ChangeInput, PreviewQuery } from "../gql/graphql";
import { useGroup } from "./context";

export const Preview = graphql(`
  query Preview($change: ChangeInput!, $id: ID!, $managesSeats: Boolean!) {
    preview(change: $change) {
      seatsAdded
      seatUsage {
        purchased
        owed
      }
      effects {
        type
        addOn
        reason
        count
        takesAway
        summary
        users {
          id
        }
      }
    }
    group(id: $id) @include(if: $managesSeats) {
      seatUsage {
        purchased
        owed
      }
    }
  }
`);

/** Gives the variables with which to preview a change on this page. */
export function usePreviewVariables() {
  const { id, permissions } = useGroup();
  return (change: ChangeInput) => ({ change, id, managesSeats: permissions.manageSeats });
}

/** How many more plan seats would be paid for or owed. Undefined for a viewer who may not see the bill. */
export function seatsBilled({ preview: { seatUsage: after }, group }: PreviewQuery) {
  const before = group?.seatUsage;
  if (!before || !after) return undefined;
  return (after.purchased ?? 0) + after.owed - (before.purchased ?? 0) - before.owed;
}

/** Where the bill is hidden, any seat may add to it. */
const mostBilled = (answer?: PreviewQuery) =>
  answer ? Math.max(0, seatsBilled(answer) ?? answer.preview.seatsAdded) : 0;

type Effect = PreviewQuery["preview"]["effects"][number];

export const effectKey = ({ type, addOn, reason }: Effect) => [type, addOn, reason].join();

const lossesOf = (answer?: PreviewQuery) =>
  answer?.preview.effects.filter(({ takesAway }) => takesAway) ?? [];

function covers(said: Effect, loss: Effect) {
  const named = new Set(said.users.map(({ id }) => id));
  return (
    effectKey(said) === effectKey(loss) &&
    said.count >= loss.count &&
    loss.users.every(({ id }) => named.has(id))
  );
}

/** Whether a change would take away or bill more than was said. With nothing said, whether it does either at all. */
export const goesBeyond = (now: PreviewQuery, said?: PreviewQuery) =>
  mostBilled(now) > mostBilled(said) ||
  lossesOf(now).some((loss) => !lossesOf(said).some((told) => covers(told, loss)));

/** Stops a form in place of saving. */
export class MoreThanShown extends PageError {
  constructor() {
    super("preview.moreThanShown");
  }
}
