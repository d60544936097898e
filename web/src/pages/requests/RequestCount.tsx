import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import { useGroup } from "../../group/context";
import { Tag } from "../../ui/marks";
import { capped } from "../../ui/words";

const OpenRequests = graphql(`
  query OpenRequests($id: ID!, $toJoin: Boolean!) {
    group(id: $id) {
      requests(toJoin: $toJoin, first: 0) {
        cappedCount
      }
    }
  }
`);

export function RequestCount() {
  const { id, permissions } = useGroup();
  const { data } = useLiveQuery(OpenRequests, { id, toJoin: !permissions.manageSeats });
  const open = data?.group?.requests.cappedCount;
  if (open === undefined) return null;
  return (
    <span aria-hidden>
      <Tag tone={open > 0 ? "info" : "neutral"}>{capped(open)}</Tag>
    </span>
  );
}
