import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { Tag } from "../../ui/marks";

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
  const t = useWords();
  const { id, permissions } = useGroup();
  const { data } = useLiveQuery(OpenRequests, { id, toJoin: !permissions.manageSeats });
  const open = data?.group?.requests.cappedCount;
  if (open === undefined) return null;
  return (
    <span aria-hidden>
      <Tag tone={open > 0 ? "info" : "neutral"}>{t.capped(open)}</Tag>
    </span>
  );
}
