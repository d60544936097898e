import { Info } from "lucide-react";
import { messageOf, type Named } from "../api/errors";
import type { ExplainQueryVariables } from "../gql/graphql";
import { useWords } from "../language/useWords";
import { Dialog } from "../ui/dialogs";
import { Tag } from "../ui/marks";
import type { Action } from "../ui/rowActions";
import css from "./access.module.css";
import { useGroup } from "./context";
import { useExplanation } from "./explain";

function Check({ label, ...about }: ExplainQueryVariables & { label: string }) {
  const t = useWords();
  const { explanation, error } = useExplanation(about);
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {explanation && (
          <Tag tone={explanation.allowed ? "good" : "bad"}>
            {explanation.allowed ? t("access.allowed") : t("access.refused")}
          </Tag>
        )}
      </dd>
      <dd>{explanation?.summary ?? (error && messageOf(t, error))}</dd>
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
  const t = useWords();
  return (
    <dl className={css.checks}>
      <Check
        label={plan ? t("access.namedPlan", { plan: plan.name }) : t("access.plan")}
        groupId={id}
        userId={userId}
      />
      {addOnPurchases?.map(({ addOn, name }) => (
        <Check key={addOn} label={name} groupId={id} userId={userId} addOn={addOn} />
      ))}
    </dl>
  );
}

function AccessDialog({ user }: { user: Named }) {
  const t = useWords();
  return (
    <Dialog title={t("access.title", { name: user.name })} wide>
      <Access userId={user.id} group={useGroup()} />
    </Dialog>
  );
}

/** The row action that says why a person has, or lacks, each seat. */
export function useAccessAction(): Action<{ user: Named }> {
  const t = useWords();
  const { permissions } = useGroup();
  return {
    label: t("access.action"),
    icon: Info,
    applies: () => permissions.manageSeats,
    dialog: ([{ user }]) => <AccessDialog user={user} />,
  };
}
