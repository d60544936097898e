import { createContext, use } from "react";
import { graphql } from "../gql";
import type { PlaceQuery, GroupSeatsQuery } from "../gql/graphql";

graphql(`
  fragment GroupLink on Group {
    id
    kind
    name
    fullPath
  }
`);

graphql(`
  fragment UserLabel on User {
    id
    name
    username
    bot
  }
`);

/** The fields that are also open to someone who is a member only of something below the group. */
export const PlaceDocument = graphql(`
  query Place($id: ID, $fullPath: String) {
    group(id: $id, fullPath: $fullPath) {
      ...GroupLink
      revision
      viewerRole
      managedByDirectory
      permissions {
        read
        manageUpTo
        grantableRoles
        suspend
        administer
        delete
        manageSeats
        leave
      }
      root {
        ...GroupLink
        permissions {
          manageUpTo
        }
      }
      parent {
        ...GroupLink
        viewerRole
        parent {
          id
        }
      }
    }
  }
`);

export const SeatsDocument = graphql(`
  query GroupSeats($id: ID!, $owner: Boolean!) {
    group(id: $id) {
      cursor @include(if: $owner)
      settled @include(if: $owner)
      callouts {
        feature
        visible
        message
      }
      plan @include(if: $owner) {
        name
        seats
        seatControl
        billableFrom
        termStartsOn
        termEndsOn
        nextTermStartsOn
        nextTermSeats
        nextTermLowered
        trialEndsOn
        dormantAfterDays
        selfServe
        purchaseUrl
        paymentUrl
        overdue
        active
      }
      seatUsage @include(if: $owner) {
        purchased
        used
        reserved
        available
        dormant
        peak
        peakAt
        owed
      }
      addOnPurchases @include(if: $owner) {
        addOn
        name
        quantity
        assigned
        waiting
        startsOn
        expiresOn
        active
        renewal {
          startsOn
          quantity
          lowered
        }
        family
        autoAssign
        autoAssignGroupIds
        reclaimAfterIdleDays
      }
    }
  }
`);

export type Place = NonNullable<PlaceQuery["group"]>;
export type CurrentGroup = Place & NonNullable<GroupSeatsQuery["group"]>;
export type AddOn = NonNullable<CurrentGroup["addOnPurchases"]>[number];

export const GroupContext = createContext<CurrentGroup | null>(null);

/** The group of the page, kept up to date. */
export function useGroup() {
  const group = use(GroupContext);
  if (!group) throw new Error("useGroup needs a GroupFrame around it");
  return group;
}

/** The add-ons of this one's family, itself included; none if it has no family. */
export function useFamily({ family }: AddOn) {
  return useGroup().addOnPurchases?.filter((other) => family && other.family === family) ?? [];
}

/** One of the group's add-ons, kept up to date. */
export function useAddOn(key: string) {
  const addOn = useGroup().addOnPurchases?.find(({ addOn }) => addOn === key);
  if (!addOn) throw new Error(`The group has no add-on ${key}`);
  return addOn;
}
