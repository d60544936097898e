import type { Page } from "@playwright/test";

/** A group's revision changes with every event, also with those that don't concern a page. */
const shownOf = (data: unknown) =>
  JSON.stringify(data, (key, value: unknown) => (key === "revision" ? undefined : value));

interface Asked {
  operationName: string;
  query: string;
  variables: object;
}

/**
 * Records the last answer to each of a page's queries. The function returned sends them all again, and
 * names those whose answer on the page is out of date.
 */
export function watchAnswers(page: Page, send: (query: string, variables: object) => Promise<unknown>) {
  const answers = new Map<string, Asked & { answer: Promise<{ data?: unknown }> }>();
  page.on("response", (response) => {
    const asked = response.request().postDataJSON() as Asked | null;
    if (asked)
      answers.set(asked.operationName, {
        ...asked,
        answer: response.json().catch(() => ({})) as Promise<object>,
      });
  });
  return async () => {
    const outdated = [...answers].map(async ([name, { query, variables, answer }]) =>
      shownOf((await answer).data) === shownOf(await send(query, variables)) ? [] : name,
    );
    return (await Promise.all(outdated)).flat();
  };
}
