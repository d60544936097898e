import { Server } from "./support/server";
import { test as base, expect, press } from "./support/test";

// A move of the clock reaches every group, so these tests have a server of their own.
const test = base.extend({
  server: [
    async ({ command }, use) => {
      const server = new Server(command);
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test("the desk's clock ends a trial in a window that stays signed in", async ({
  page,
  team,
  visit,
  openWindow,
}) => {
  await team.plan(5);
  await visit(team.members);
  const desk = await openWindow("/demo");
  await desk.getByLabel("Group", { exact: true }).selectOption({ label: team.id });
  await press(desk, "14-day trial");
  await expect(page.getByText("14 days left in the trial")).toBeVisible();

  await press(desk, "A day later");
  await expect(page.getByText("13 days left in the trial")).toBeVisible();
  await page.reload();
  await expect(page.getByText("13 days left in the trial")).toBeVisible();

  await press(desk, "A month later");
  await expect(page.getByText("The trial ended on")).toBeVisible();
  await press(desk, "14-day trial");
  await expect(page.getByText("14 days left in the trial")).toBeVisible();
});
