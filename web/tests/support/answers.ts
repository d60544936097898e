import type { Page } from "@playwright/test";

/** A group's revision changes with every event, also with those that don't concern a page. */
const shownOf = (data: unknown) =>
  JSON.stringify(data, (key, value: unknown) => (key === "revision" ? undefined : value));

interface Asked {
  operationName: string;
  query: string;
  variables: object;
}

type Answered = Asked & { answer: Promise<{ data?: unknown }> };

/**
 * Records the last answer to each of a page's queries. The function returned sends them all again, and
 * names the requests whose answer on the page is out of date.
 */
export function watchAnswers(page: Page, send: (query: string, variables: object) => Promise<unknown>) {
  const answers = new Map<string, Answered>();
  page.on("response", (response) => {
    const asked = response.request().postDataJSON() as Asked | null;
    if (!asked) return;
    const answered = { ...asked, answer: response.json().catch(() => ({})) as Promise<object> };
    // Queries that travel together have their names joined by underscores.
    const names = asked.operationName.split("_");
    // A page's first request also asks what the page may turn out not to show. The next with Viewer replaces it.
    const first = answers.get("Viewer");
    if (names.includes("Viewer"))
      for (const [name, earlier] of answers) if (earlier === first) answers.delete(name);
    for (const name of names) answers.set(name, answered);
  });
  return async () => {
    const outdated = [...new Set(answers.values())].map(
      async ({ operationName, query, variables, answer }) =>
        shownOf((await answer).data) === shownOf(await send(query, variables)) ? [] : operationName,
    );
    return (await Promise.all(outdated)).flat();
  };
}
