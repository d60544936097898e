import { useEffect, useState } from "react";
import { ask } from "../api/client";
import { graphql } from "../gql";
import type { SeatQuoteQuery } from "../gql/graphql";
import { SmallButton } from "../ui/controls";
import { ErrorNotice, Notice } from "../ui/marks";
import { money } from "../ui/words";

const SeatQuote = graphql(`
  query SeatQuote($id: ID!, $seats: Int!, $addOn: String) {
    group(id: $id) {
      seatQuote(seats: $seats, addOn: $addOn) {
        currency
        dueNow
        nextInvoice
        effectiveOn
      }
    }
  }
`);

interface Answer {
  /** Null when the seats aren't billed through Stripe, and undefined until the server has said. */
  quote?: NonNullable<SeatQuoteQuery["group"]>["seatQuote"];
  error?: unknown;
}

/**
 * The price of going from `bought` to `seats`. It is not a live query, because each answer costs
 * requests to Stripe.
 */
export function useQuote(id: string, addOn: string | undefined, bought: number, seats: number) {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<Answer & { question: string }>();
  const question = [bought, seats, attempt].join();
  useEffect(() => {
    if (seats === bought) return;
    let current = true;
    const getQuote = async () => (await ask(SeatQuote, { id, addOn, seats })).group?.seatQuote;
    const timer = setTimeout(() => {
      getQuote().then(
        (quote) => current && setAnswer({ question, quote: quote ?? null }),
        (error: unknown) => current && setAnswer({ question, error }),
      );
    }, 300);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [id, addOn, bought, seats, question]);
  const { quote, error }: Answer = answer?.question === question ? answer : {};
  return { quote, error, retry: () => setAttempt(attempt + 1) };
}

export function Price({ quote, error, retry }: ReturnType<typeof useQuote>) {
  if (error) {
    const again = <SmallButton onClick={retry}>Check again</SmallButton>;
    return <ErrorNotice error={error} action={again} />;
  }
  if (quote === undefined) return <Notice tone="neutral">Checking the price…</Notice>;
  if (quote === null) return null;
  const { currency, dueNow, nextInvoice } = quote;
  return (
    <Notice tone="info">
      {dueNow > 0 ? `${money(dueNow, currency)} is charged now.` : "Nothing is charged now."} The next invoice
      comes to {money(nextInvoice, currency)}.
    </Notice>
  );
}
