// The banners element is on every page of the host, so it does without React and urql.
import { CloseCode, createClient } from "graphql-ws";
import { origin, retryDelay, socketUrl } from "../api/origin";
import { fetchAsUser, forgetToken, socketParameters } from "../api/token";
import type { Callout, CalloutFeature, Plan } from "../gql/graphql";

export interface GroupCallouts {
  id: string;
  fullPath: string;
  revision: string;
  root: { id: string };
  permissions: { manageSeats: boolean };
  callouts: Callout[];
  plan?: Pick<Plan, "purchaseUrl" | "paymentUrl" | "seatControl" | "selfServe"> | null;
}

const read = `query Banners($id: ID, $fullPath: String, $managesSeats: Boolean!) {
  group(id: $id, fullPath: $fullPath) {
    id fullPath revision root { id } permissions { manageSeats } callouts { feature visible message }
    plan @include(if: $managesSeats) { purchaseUrl paymentUrl seatControl selfServe }
  }
}`;
const changes = `subscription BannerChanges($id: ID!) { calloutVisibility(groupId: $id) { feature visible message } }`;
const revisions = `subscription BannerRevisions($id: ID!, $since: String) { revisionChanged(groupId: $id, since: $since) }`;
const dismissal = `mutation DismissBanner($input: DismissCalloutInput!) { dismissCallout(input: $input) { visible } }`;

async function call<Data>(language: string, query: string, variables: object) {
  const response = await fetchAsUser(`${origin}/graphql`, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/graphql-response+json",
      "accept-language": language,
    },
    body: JSON.stringify({ query, variables }),
    signal: AbortSignal.timeout(60_000),
  });
  const { data, errors } = (await response.json()) as { data: Data; errors?: { message: string }[] };
  if (errors) throw new Error(errors[0]?.message);
  return data;
}

export const dismiss = (language: string, groupId: string, feature: CalloutFeature) =>
  call(language, dismissal, { input: { groupId, feature } });

/** How often the pause before a retry may double. */
const mostDoublings = 5;
const planCheckDelay = 1000;

/**
 * Renders the group's callouts now and after each change, until the function that it returns is called.
 * `prepare` loads what rendering needs, which most users, who get no callouts, never do.
 */
export function watchCallouts<Ready>(
  fullPath: string,
  language: string,
  prepare: () => Promise<Ready>,
  render: (group: GroupCallouts | null, ready?: Ready) => void,
) {
  let ready: Ready | undefined;
  const show = (group: GroupCallouts | null) => render(group, ready);
  const socket = createClient({
    url: socketUrl,
    connectionParams: () => socketParameters(language),
    retryAttempts: 0,
  });
  // Once found the group is asked for by id, so that it is not lost when its path changes.
  let id: string | undefined;
  let stopped = false;
  let failures = 0;

  const ask = async (managesSeats: boolean) => {
    const variables = { managesSeats, ...(id ? { id } : { fullPath }) };
    return (await call<{ group: GroupCallouts | null }>(language, read, variables)).group;
  };
  /** Keeps the plan, which decides where Buy seats leads, up to date while a banner shows. */
  const followPlan = (group: GroupCallouts) => {
    let timer: number | undefined;
    let following = true;
    const check = async () => {
      timer = undefined;
      const latest = following && group.callouts.some(({ visible }) => visible) && (await ask(true));
      if (latest && following) show(Object.assign(group, { plan: latest.plan, fullPath: latest.fullPath }));
    };
    // The next change checks again, and a lost connection restarts this along with the callouts.
    const ignore = () => undefined;
    const next = () => (timer ??= window.setTimeout(() => void check().catch(ignore), planCheckDelay));
    const variables = { id, since: group.revision };
    const stop = socket.subscribe({ query: revisions, variables }, { next, error: ignore, complete: ignore });
    return () => {
      following = false;
      stop();
    };
  };
  const followCallouts = async (group: GroupCallouts) => {
    const events = socket.iterate<{ calloutVisibility: Callout }>({ query: changes, variables: { id } });
    for await (const { data } of events) {
      if (!data) break;
      failures = 0;
      const changed = data.calloutVisibility;
      group.callouts = group.callouts.map((callout) =>
        callout.feature === changed.feature ? changed : callout,
      );
      show(group);
    }
  };
  /** Resolves to false for a user who gets no callouts, and so needs no socket. */
  const follow = async () => {
    const found = await ask(false);
    let group: GroupCallouts | null = null;
    if (found?.permissions.manageSeats) [group, ready] = await Promise.all([ask(true), prepare()]);
    if (stopped) return false;
    show(group);
    if (!group) return false;
    id = group.id;
    const stopPlan = followPlan(group);
    await followCallouts(group).finally(stopPlan);
    return true;
  };
  const keepFollowing = async () => {
    const again = await follow().catch((error: unknown) => {
      if ((error as Partial<CloseEvent>).code === CloseCode.Forbidden.valueOf()) forgetToken();
      return true;
    });
    const retry = () => void (stopped || keepFollowing());
    if (again) setTimeout(retry, retryDelay() * 2 ** Math.min(failures++, mostDoublings));
  };
  void keepFollowing();
  return () => {
    stopped = true;
    void socket.dispose();
  };
}
