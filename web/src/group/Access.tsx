import { Info } from "lucide-react";
import { messageOf, type Named } from "../api/errors";
import type { ExplainQueryVariables } from "../gql/graphql";
import { Dialog } from "../ui/dialogs";
import { Tag } from "../ui/marks";
import type { Action } from "../ui/rowActions";
import css from "./access.module.css";
import { useGroup } from "./context";
import { useExplanation } from "./explain";

function Check({ label, ...about }: ExplainQueryVariables & { label: string }) {
  const { explanation, error } = useExplanation(about);
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {explanation && (
          <Tag tone={explanation.allowed ? "good" : "bad"}>{explanation.allowed ? "Allowed" : "Refused"}</Tag>
        )}
      </dd>
      <dd>{explanation?.summary ?? (error && messageOf(error))}</dd>
    </>
  );
}

interface Props {
  userId: string;
  group: {
    id: string;
    plan?: { name: string } | null;
    addOnPurchases?: { addOn: string; name: string }[] | null;
  };
}

/** What the seat check says of someone, and why, for a group's plan and for each add-on. */
export function Access({ userId, group: { id, plan, addOnPurchases } }: Props) {
  return (
    <dl className={css.checks}>
      <Check label={plan ? `${plan.name} plan` : "Plan"} groupId={id} userId={userId} />
      {addOnPurchases?.map(({ addOn, name }) => (
        <Check key={addOn} label={name} groupId={id} userId={userId} addOn={addOn} />
      ))}
    </dl>
  );
}

function AccessDialog({ user }: { user: Named }) {
  return (
    <Dialog title={`Access of ${user.name}`} wide>
      <Access userId={user.id} group={useGroup()} />
    </Dialog>
  );
}

/** The row action that says why a person has, or lacks, each seat. */
export function useAccessAction(): Action<{ user: Named }> {
  const { permissions } = useGroup();
  return {
    label: "Explain access",
    icon: Info,
    applies: () => permissions.manageSeats,
    dialog: ([{ user }]) => <AccessDialog user={user} />,
  };
}
