import { expect, row, test } from "./support/test";

test("with three add-ons, names stay whole at 1024 px", async ({ page, team, visit }) => {
  const project = await team.child("Flight", "PROJECT");
  await team.add(["bo", "eli"], "MAINTAINER");
  for (const name of ["Duo Pro", "Security scanning", "Advanced analytics"]) {
    await team.addOn(1, { addOn: name.toLowerCase().replace(" ", "_"), name });
  }
  await page.setViewportSize({ width: 1024, height: 768 });
  await visit("/");
  for (const { members, id } of [team, project]) {
    await page.goto(members);
    await expect(row(page, "bo")).toContainText("Waiting for Advanced analytics");
    await page.screenshot({ path: test.info().outputPath(`${id.replace("/", "-")}.png`) });
    expect(await page.getByText("Bo Lindqvist").evaluate((name) => name.getClientRects().length)).toBe(1);
    const overflow = (table: Element) => table.clientWidth - (table.parentElement?.clientWidth ?? 0);
    expect(await page.getByRole("table").evaluate(overflow)).toBeLessThanOrEqual(0);
  }
});
