import { Anchor, Stack, Text, Title } from "@mantine/core";
import { Link } from "wouter";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { CheckedCustomerFragment } from "../../gql/graphql";
import { Access } from "../../group/Access";
import { usagePath } from "../../group/paths";
import { totalOf } from "../../language/english";
import { List, useLocalPaging } from "../../ui/List";

graphql(`
  fragment CheckedCustomer on Group {
    ...GroupLink
    plan {
      name
    }
    addOnPurchases {
      addOn
      name
    }
  }
`);

const Others = graphql(`
  query OtherCustomers($id: ID!, $after: String) {
    userRecord(id: $id) {
      otherCustomers(first: 10, after: $after) {
        cappedCount
        pageInfo {
          ...Page
        }
        nodes {
          ...CheckedCustomer
        }
      }
    }
  }
`);

/** The checks of one customer's plan and add-ons. */
export function SeatChecks({ customer, userId }: { customer: CheckedCustomerFragment; userId: string }) {
  return (
    <div role="group" aria-label={customer.name}>
      <Text mb="xs">
        <Anchor component={Link} href={usagePath(customer)} fw={620} underline="always" c="inherit">
          {customer.name}
        </Anchor>
      </Text>
      <Access userId={userId} group={customer} />
    </div>
  );
}

/** Why someone is not in the customers that they asked to join or were removed from. */
export function OtherCustomers({ userId }: { userId: string }) {
  const paging = useLocalPaging();
  const answer = useLiveQuery(Others, { id: userId, after: paging.after || null });
  const customers = answer.data?.userRecord?.otherCustomers;
  if (!answer.error && !customers?.cappedCount) return null;
  return (
    <>
      <Title order={2}>Asked to join, or removed</Title>
      <List answer={answer} connection={customers} paging={paging} total={totalOf("customer")} empty={null}>
        {(nodes) => (
          <Stack p="lg">
            {nodes.map((customer) => (
              // Whatever keeps them out is the reason for every add-on too.
              <SeatChecks key={customer.id} customer={{ ...customer, addOnPurchases: [] }} userId={userId} />
            ))}
          </Stack>
        )}
      </List>
    </>
  );
}
