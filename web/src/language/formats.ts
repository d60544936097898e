// Stripe counts in hundredths, except in these currencies.
const wholeCurrencies = /bif|clp|djf|gnf|jpy|kmf|krw|mga|pyg|rwf|vnd|vuv|xaf|xof|xpf/;
const thousandthCurrencies = /bhd|jod|kwd|omr|tnd/;

/** Writes numbers, money, dates and lists as a locale does. */
export function formatsOf(locale: string) {
  const numbers = new Intl.NumberFormat(locale);
  const days = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  const moments = new Intl.DateTimeFormat(locale, {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return {
    number: (n: number) => numbers.format(n),
    /** An amount of Stripe's, which is in the currency's smallest unit. */
    money: (amount: number, currency: string) => {
      const digits = wholeCurrencies.test(currency) ? 0 : thousandthCurrencies.test(currency) ? 3 : 2;
      const format = { style: "currency", currency, maximumFractionDigits: digits } as const;
      return (amount / 10 ** digits).toLocaleString(locale, format);
    },
    /** Days are UTC throughout, as in the API. */
    day: (date: string) => days.format(new Date(date)),
    /** An instant in the reader's time zone, which it names. */
    moment: (time: string) => moments.format(new Date(time)),
    /** "A, B, and C", within a sentence. */
    list: (items: string[]) => new Intl.ListFormat(locale).format(items),
    /** "A, B, C", by itself. */
    series: (items: string[]) => new Intl.ListFormat(locale, { style: "narrow" }).format(items),
  };
}
