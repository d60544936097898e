// Runs in the owner's browser, with a token of their own.
import { gql } from "@apollo/client";
import { map, startWith } from "rxjs";
import { live } from "./connect.js";
import { addOn, groupId } from "./seatwarden.js";

/** @typedef {{ assigned: number, quantity: number, waiting: number }} Count */

/** @type {import("@apollo/client").TypedDocumentNode<{ group: { cursor: string, addOnPurchase: Count | null } }>} */
const Seats = gql`
  query Seats($groupId: ID!, $addOn: String!) {
    group(id: $groupId) {
      cursor
      addOnPurchase(addOn: $addOn) { assigned quantity waiting }
    }
  }
`;

/** @type {import("@apollo/client").TypedDocumentNode<{ seatAssignmentChanged: Count }>} */
const SeatChanges = gql`
  subscription SeatChanges($groupId: ID!, $addOn: String!, $after: String) {
    seatAssignmentChanged(groupId: $groupId, addOn: $addOn, after: $after) {
      assigned: seatsUsed
      quantity: seatsPurchased
      waiting
    }
  }
`;

/**
 * Reads the count, then follows it from the cursor of that reading, so that no change is missed.
 * @param {import("@apollo/client").ApolloClient} client
 */
async function follow(client) {
  const { data } = await client.query({ query: Seats, variables: { groupId, addOn } });
  return client.subscribe({ query: SeatChanges, variables: { groupId, addOn, after: data?.group.cursor } }).pipe(
    map((change) => {
      if (change.error) throw change.error;
      return change.data?.seatAssignmentChanged;
    }),
    startWith(data?.group.addOnPurchase),
  );
}

const output = /** @type {HTMLElement} */ (document.getElementById("count"));

live(follow).subscribe((count) => {
  output.textContent = count
    ? `${count.assigned} of ${count.quantity} seats used, ${count.waiting} waiting`
    : "No seats yet";
});
