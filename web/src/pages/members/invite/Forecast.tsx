import { codeOf } from "../../../api/errors";
import { BuySeats } from "../../../group/BuySeats";
import { type CurrentGroup, useGroup } from "../../../group/context";
import { useWords } from "../../../language/useWords";
import type { Words } from "../../../language/words";
import { SmallButton } from "../../../ui/controls";
import { ErrorNotice, Notice } from "../../../ui/marks";
import type { Preview } from "./usePreview";

function remedy(t: Words, { seatControl, trialEndsOn }: NonNullable<CurrentGroup["plan"]>) {
  if (seatControl === "BLOCK_OVERAGES") return t("forecast.blocked");
  return trialEndsOn ? t("forecast.trial") : t("forecast.owed");
}

/** Says, before anything is sent, how many seats the dry run needed and found. */
export function Forecast({ checking, report, error, retry }: Preview) {
  const t = useWords();
  const { plan, root } = useGroup();
  if (error)
    return (
      <ErrorNotice error={error} action={codeOf(error) !== "INVALID_INPUT" && <CheckAgain retry={retry} />} />
    );
  if (!report) {
    return <Notice tone="neutral">{checking ? t("forecast.counting") : t("forecast.empty")}</Notice>;
  }

  const { seatsNeeded: needed, seatsAvailable: available } = report;

  const unusable = report.outcomes.filter(
    ({ status }) => status === "INVALID" || status === "UNKNOWN_USER",
  ).length;
  const leftOut = unusable > 0 && t("forecast.unrecognised", { count: unusable });
  if (report.seatsAdded != null) {
    const later = report.seatsAdded > 0 && report.outcomes.some(({ status }) => status === "INVITED");
    return (
      <Notice tone={leftOut ? "neutral" : "info"}>
        {t(later ? "forecast.billedLater" : "forecast.billed", { count: report.seatsAdded })} {leftOut}
      </Notice>
    );
  }
  if (available == null || needed <= available) {
    return (
      <Notice tone={leftOut ? "neutral" : "good"}>
        {available != null && needed > 0
          ? t("forecast.enough", { needed, available })
          : t("forecast.needs", { needed })}{" "}
        {leftOut}
      </Notice>
    );
  }
  return (
    <Notice tone="warn" action={<BuySeats size="xs" />}>
      {t("forecast.tooFew", { needed, available })}{" "}
      {plan ? remedy(t, plan) : t("forecast.askOwner", { place: root.name })} {leftOut}
    </Notice>
  );
}

/** After a lost reply, says only what a new dry run has found. */
export function LostReplyNotice({ report, retry }: Preview) {
  const t = useWords();
  const some = (...wanted: string[]) => report?.outcomes.some(({ status }) => wanted.includes(status));
  if (some("ALREADY_MEMBER", "ALREADY_INVITED") && !some("ADDED", "INVITED")) {
    return <Notice tone="good">{t("invite.lostButDone")}</Notice>;
  }
  return (
    <Notice tone="warn" action={<CheckAgain retry={retry} />}>
      {report ? t("invite.lostNotDone") : t("invite.lost")}
    </Notice>
  );
}

function CheckAgain({ retry }: Pick<Preview, "retry">) {
  const t = useWords();
  return <SmallButton onClick={retry}>{t("common.checkAgain")}</SmallButton>;
}
