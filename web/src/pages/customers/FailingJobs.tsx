import { Group, Text } from "@mantine/core";
import { useRefreshEvery } from "../../api/refresh";
import { announce, report } from "../../api/useAction";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useReadOnly } from "../../api/viewer";
import { graphql } from "../../gql";
import type { FailingJobsQuery, JobKind } from "../../gql/graphql";
import { usagePath } from "../../group/paths";
import { count } from "../../language/english";
import { useWords } from "../../language/useWords";
import { SmallButton, TextLink } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { Caption } from "../../ui/marks";

const Jobs = graphql(`
  query FailingJobs($first: Int!) {
    failedJobs(first: $first) {
      groupId
      kind
      attempts
      error
      nextAttemptAt
    }
  }
`);

const Customer = graphql(`
  query JobCustomer($id: ID!) {
    group(id: $id) {
      name
      fullPath
    }
  }
`);

const Retry = graphql(`
  mutation RetryJob($input: RetryJobInput!) {
    retryJob(input: $input)
  }
`);

const jobNames: Record<JobKind, string> = {
  SETTLE_SEATS: "Handing out seats",
  RESET_CALLOUTS: "Resetting banners",
  SEND_MAIL: "Sending mail",
  DELIVER_WEBHOOKS: "Delivering webhooks",
  REVIEW_DIRECTORY: "Matching the directory",
  PRUNE_EVENTS: "Clearing old activity",
  SYNC_STRIPE: "Updating Stripe",
  SCAN_STRIPE: "Reading Stripe’s subscriptions",
};

const mostShown = 5;

type Job = FailingJobsQuery["failedJobs"][number];

export function FailingJobs() {
  const jobs = useLiveQuery(Jobs, { first: mostShown + 1 }).data?.failedJobs ?? [];
  // Jobs have no subscription.
  useRefreshEvery(3000, jobs.length > 0);
  if (jobs.length === 0) return null;
  const more =
    jobs.length > mostShown ? ` These ${mostShown} have failed most often, and there are more.` : "";
  return (
    <Card title="Failing jobs" about={`Each is tried again by itself, after growing pauses.${more}`}>
      {jobs.slice(0, mostShown).map((job) => (
        <JobRow key={`${job.kind} ${job.groupId}`} job={job} />
      ))}
    </Card>
  );
}

function JobRow({ job: { groupId, kind, attempts, error, nextAttemptAt } }: { job: Job }) {
  const t = useWords();
  const { mutate } = useApi();
  const customer = useLiveQuery(Customer, { id: groupId }).data?.group;
  const readOnly = useReadOnly();
  const retry = async () => {
    const { retryJob } = await mutate(Retry, { input: { groupId, kind } });
    announce(retryJob ? "The job will run again now." : "That job is no longer failing.");
  };
  return (
    <Group justify="space-between" wrap="nowrap">
      <div style={{ overflowWrap: "anywhere" }}>
        <Text fw={550}>
          {jobNames[kind]}
          {groupId && " for "}
          {customer ? <TextLink href={usagePath(customer)}>{customer.name}</TextLink> : groupId}
        </Text>
        <Text size="sm" c="var(--bad)">
          {error}
        </Text>
        <Caption>
          Failed {count(attempts, "time")}. Next attempt: {t.moment(nextAttemptAt)}
        </Caption>
      </div>
      {!readOnly && (
        <SmallButton flex="none" onClick={() => report(retry())}>
          Retry
        </SmallButton>
      )}
    </Group>
  );
}
