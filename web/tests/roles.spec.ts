import { act, button, confirm, dialog, effects, expect, press, row, test } from "./support/test";

test("a member asks for the role of a link, and its approver sees the bill", async ({
  page,
  team,
  visit,
  visitAs,
}, info) => {
  await team.plan(1, { seatControl: "FOLLOW_USE", billableFrom: "DEVELOPER" });
  await team.addOn(1);
  await team.add(["bo"], "GUEST");
  const bo = await visitAs("bo", `${team.mySeats}?role=OWNER`);
  await expect(bo.getByText("isn’t one that you can ask for")).toBeVisible();
  await bo.goto(`${team.mySeats}?role=MAINTAINER`);
  await press(bo, "Ask to be Maintainer");
  await confirm(bo, "Send request");
  const card = bo.getByRole("region", { name: "Your role" });
  await expect(card).toContainText(/Needs approval\s*You asked to be Maintainer./);
  await bo.screenshot({ path: info.outputPath("asked.png") });

  await visit(`${team.members}?tab=requests`);
  await expect(row(page, "Bo Lindqvist")).toContainText("Become Maintainer");
  await act(page, "Bo Lindqvist", "Approve");
  await expect(effects(page)).toContainText("This adds 1 seat to the bill.");
  await confirm(page, "Approve");
  await expect(card).toContainText("You are Maintainer in Rocket.");
  await expect(card).not.toContainText("ask");
});

test("an owner maps the directory's groups, and sees whom it left out", async ({
  page,
  server,
  team,
  visit,
  visitAs,
  visitAsStaff,
}, info) => {
  const domain = `${team.id}.example`;
  const [ida, jo] = [`ida.${team.id}`, `jo.${team.id}`];
  const users = [ida, jo].map((id) => ({ id, username: id, email: `${id}@${domain}` }));
  await server.call("upsertUsers", { users });
  await server.call("setDomains", { groupId: team.id, domains: [domain] });
  await team.plan(2);
  const { token, baseUrl } = await server.call<{ token: string; baseUrl: string }>(
    "createScimToken",
    { groupId: team.id },
    "token baseUrl",
  );
  const push = async (path: string, record: object) => {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(baseUrl + path, { method: "POST", headers, body: JSON.stringify(record) });
    return ((await response.json()) as { id: string }).id;
  };

  await visit(team.settings);
  const everyoneElse = page.getByRole("group", { name: "Everyone else" });
  await press(everyoneElse, "Change");
  await dialog(page).getByLabel("Role", { exact: true }).selectOption("Reporter");
  await confirm(page, "Save");
  await expect(everyoneElse).toContainText("Reporter");
  await press(page, "Add a mapping");
  await page.getByLabel("Name in the directory").fill("Leads");
  await dialog(page).getByLabel("Role", { exact: true }).selectOption("Maintainer");
  await confirm(page, "Save");
  const leads = page.getByRole("group", { name: "Leads" });
  await expect(leads).toContainText(/Not pushed yet\s*Maintainer/);
  const value = await push("/Users", { userName: `${ida}@${domain}` });
  await push("/Groups", { displayName: "leads", members: [{ value }] });
  await expect(leads).not.toContainText("Not pushed yet");

  // The plan is full, so the directory's request waits.
  await push("/Users", { userName: `${jo}@${domain}` });
  const waiter = await visitAs(jo, "/");
  await expect(waiter.getByRole("region", { name: "Your requests" })).toContainText("Place in line: 1.");
  await expect(button(waiter, "Withdraw request")).toHaveCount(0);

  await page.goto(`${team.members}?tab=requests`);
  await act(page, jo, "Decline");
  await confirm(page, "Decline");
  await page.goto(team.settings);
  await expect(page.getByRole("table", { name: "Active in the directory" })).toContainText(jo);
  await page.screenshot({ path: info.outputPath("settings.png"), fullPage: true });
  await press(leads, "Remove");
  await confirm(page, "Remove");
  await expect(leads).toBeHidden();

  await visitAsStaff(`/customers?search=${jo}`);
  await expect(row(page, team.id)).toContainText("Rocket");
  await page.getByRole("link", { name: jo }).click();
  await expect(page.getByRole("group", { name: "Rocket" })).toContainText(/Refused.*declined/);
  await page.screenshot({ path: info.outputPath("record.png"), fullPage: true });
});
