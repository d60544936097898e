import { Group } from "@mantine/core";
import { Building2 } from "lucide-react";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { CustomerFilter, CustomerRowFragment } from "../../gql/graphql";
import { usagePath } from "../../group/paths";
import { totalOf } from "../../language/english";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { type Column, DataTable } from "../../ui/DataTable";
import { Dialogs } from "../../ui/dialogs";
import { ExportButton } from "../../ui/downloads";
import { Filter, SearchField, useChoice } from "../../ui/fields";
import { ColumnPage, Empty, PageHeading } from "../../ui/layout";
import { NoMatches, useListParams } from "../../ui/List";
import { Quiet, Tag } from "../../ui/marks";
import { FailingJobs } from "./FailingJobs";
import { GroupLabel } from "./GroupLabel";
import { MatchingPeople } from "./MatchingPeople";
import { customersCsv } from "./paths";

graphql(`
  fragment CustomerRow on Group {
    id
    name
    fullPath
    billingProblem
    plan {
      name
      active
      trialEndsOn
    }
    seatUsage {
      used
      purchased
      owed
      waiting
    }
    addOnPurchases {
      waiting
    }
  }
`);

const Customers = graphql(`
  query Customers($search: String, $filter: CustomerFilter, $after: String) {
    customers(search: $search, filter: $filter, first: 25, after: $after) {
      cappedCount
      pageInfo {
        ...Page
      }
      nodes {
        ...CustomerRow
      }
    }
  }
`);

const filters: Record<CustomerFilter, string> = {
  OVER_LIMIT: "Over the limit",
  OWING: "Owing",
  TRIAL_ENDING: "Trial ending in 14 days",
  UNSETTLED: "Owing for an ended term",
  BILLING_PROBLEM: "Billing problem",
};

function Plan({ plan }: Pick<CustomerRowFragment, "plan">) {
  const t = useWords();
  if (!plan) return <Quiet>No plan</Quiet>;
  return (
    <>
      {plan.name}
      {!plan.active && <Tag tone="bad">Inactive</Tag>}
      {plan.active && plan.trialEndsOn && <Tag tone="info">Trial ends {t.day(plan.trialEndsOn)}</Tag>}
    </>
  );
}

/** A figure that needs attention when it isn't zero. */
const attention = (t: Words, figure = 0) =>
  figure > 0 ? <Tag tone="warn">{t.number(figure)}</Tag> : <Quiet>0</Quiet>;

const columnsIn = (t: Words): Column<CustomerRowFragment>[] => [
  { title: "Customer", cell: (customer) => <GroupLabel group={customer} href={usagePath(customer)} /> },
  {
    title: "Plan",
    cell: ({ plan, billingProblem }) => (
      <Group gap={6}>
        <Plan plan={plan} />
        {billingProblem && <Tag tone="bad">Billing problem</Tag>}
      </Group>
    ),
  },
  { title: "Used", cell: ({ seatUsage }) => t.number(seatUsage?.used ?? 0) },
  {
    title: "Bought",
    cell: ({ seatUsage }) =>
      seatUsage?.purchased == null ? <Quiet>None</Quiet> : t.number(seatUsage.purchased),
  },
  { title: "Owed", cell: ({ seatUsage }) => attention(t, seatUsage?.owed) },
  {
    title: "Waiting",
    cell: ({ seatUsage, addOnPurchases }) =>
      attention(
        t,
        addOnPurchases?.reduce((sum, { waiting }) => sum + waiting, seatUsage?.waiting ?? 0),
      ),
  },
];

export function CustomersPage() {
  const t = useWords();
  const { search, after, paging } = useListParams();
  const list = { search, filter: useChoice("filter", filters) };
  const answer = useLiveQuery(Customers, { ...list, after });
  const toolbar = (
    <>
      <SearchField label="Search by customer, domain, person or address" />
      <Filter param="filter" label="Filter customers" unset="All customers" choices={filters} />
      <ExportButton path={customersCsv} list={list} />
    </>
  );
  const empty =
    search || list.filter ? (
      <NoMatches />
    ) : (
      <Empty icon={Building2} title="No customers yet">
        They appear here once your application has created or imported them.
      </Empty>
    );
  return (
    <Dialogs>
      <ColumnPage width={1080}>
        <PageHeading title="Customers" about="Open a customer to see their pages, or search for a person." />
        <FailingJobs />
        <DataTable
          label="Customers"
          answer={answer}
          connection={answer.data?.customers}
          paging={paging}
          total={totalOf("customer")}
          toolbar={toolbar}
          empty={empty}
          identify={(customer) => customer}
          columns={columnsIn(t)}
        />
        {search && <MatchingPeople search={search} />}
      </ColumnPage>
    </Dialogs>
  );
}
