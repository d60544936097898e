import { graphql } from "../../gql";
import type { SeatRowFragment } from "../../gql/graphql";

graphql(`
  fragment SeatRow on Person {
    user {
      id
      name
      username
      bot
    }
    highestRole
    suspended
    seats {
      addOn
      state
      lastUsedAt
    }
  }
`);

export const AddOnPeopleDocument = graphql(`
  query AddOnPeople(
    $id: ID!
    $addOn: String!
    $seatState: SeatState
    $search: String
    $sort: PeopleSort!
    $first: Int!
    $after: String
  ) {
    group(id: $id) {
      people(
        addOn: $addOn
        seatState: $seatState
        search: $search
        sort: $sort
        first: $first
        after: $after
      ) {
        totalCount
        pageInfo {
          ...Page
        }
        nodes {
          ...SeatRow
        }
      }
    }
  }
`);

export const seatOf = (person: SeatRowFragment, addOn: string) =>
  person.seats.find((seat) => seat.addOn === addOn);
