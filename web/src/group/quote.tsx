import { useEffect, useState } from "react";
import { useApi } from "../api/useApi";
import { graphql } from "../gql";
import type { SeatQuoteQuery } from "../gql/graphql";
import { useWords } from "../language/useWords";
import { SmallButton } from "../ui/controls";
import { ErrorNotice, Notice } from "../ui/marks";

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
  const { ask } = useApi();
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
  }, [id, addOn, bought, seats, question, ask]);
  const { quote, error }: Answer = answer?.question === question ? answer : {};
  return { quote, error, retry: () => setAttempt(attempt + 1) };
}

export function Price({ quote, error, retry }: ReturnType<typeof useQuote>) {
  const t = useWords();
  if (error) {
    const again = <SmallButton onClick={retry}>{t("common.checkAgain")}</SmallButton>;
    return <ErrorNotice error={error} action={again} />;
  }
  if (quote === undefined) return <Notice tone="neutral">{t("price.checking")}</Notice>;
  if (quote === null) return null;
  const { currency, dueNow, nextInvoice } = quote;
  const next = t.money(nextInvoice, currency);
  return (
    <Notice tone="info">
      {dueNow > 0
        ? t("price.dueNow", { due: t.money(dueNow, currency), next })
        : t("price.nothingDue", { next })}
    </Notice>
  );
}
