// Editing a plan in the 3D view: selection, snapping, the server's verdict, locks, repacking and undo.

import type { Page } from "@playwright/test";
import { download, downloadJson, expectPlan, expectSaved, getButton, getCell, importJob } from "./actions";
import { expect, test } from "./fixtures";

const UNITS = { length: "cm", weight: "kg" };
const UPRIGHT = { width: 100, height: 50, weight: 10, vertical: ["height"] };

/** The crate is against the back wall, and the two cases follow it on the floor, at x 120 and 230. */
const JOB = {
  units: UNITS,
  containers: [{ id: "van", length: 500, width: 100, height: 160 }],
  boxes: [
    { id: "crate", length: 120, ...UPRIGHT, floor_only: true, stop: 2 },
    { id: "case", length: 110, ...UPRIGHT, floor_only: true, quantity: 2 },
  ],
};

const getSelection = (page: Page) => page.locator(".edit-toolbar .ph-caption");
const getVerdict = (page: Page) => page.locator(".check-status strong");

async function startEditing(page: Page, job: object): Promise<void> {
  await importJob(page, job);
  await getButton(page, "Pack").click();
  await expectPlan(page, "container");
  await getButton(page, "Edit").click();
  await expect(getVerdict(page)).toHaveText("No violations");
}

async function pressKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** For each container, "id x z" of its placements in the exported plan. */
async function listPositions(page: Page): Promise<string[][]> {
  const { containers } = await downloadJson(page, "Plan data");
  return containers.map(({ placements }: { placements: Record<string, string>[] }) =>
    placements.map(({ box, x, z }) => `${box} ${x} ${z}`),
  );
}

test("keyboard edit shows the checker's violations, also in an export and after a reload", async ({
  page,
}) => {
  await startEditing(page, JOB);
  await pressKeys(page, "n", "n", "ArrowLeft");
  await expect(getSelection(page)).toContainText("Item 2: case, lockedFrom back 10, left 0, floor 50");
  await expect(page.locator(".check-status")).toContainText(/item 2 \(case\): .*floor/);

  await getButton(page, "Done").click();
  await expect(page.locator(".ph-warning[data-error]")).toContainText("Breaks the rules");
  expect(String((await download(page, "Table of placements"))[1])).toContain("VIOLATION");

  await getButton(page, "Edit").click();
  await pressKeys(page, "ControlOrMeta+z");
  await expect(getVerdict(page)).toHaveText("No violations");
  await pressKeys(page, "n", "r");
  await expect(getSelection(page)).toContainText("100 x 120 x 50 cm");
  await pressKeys(page, "Escape");
  await page.locator(".violations button", { hasText: "item 1 (crate): protrudes" }).click();
  await expect(getSelection(page)).toContainText("Item 1: crate");
  await pressKeys(page, "ControlOrMeta+z", "p", "Shift+N");
  await expect(getSelection(page)).toContainText("2 x case");
  await pressKeys(page, "Delete");
  await expect(page.locator(".check-status")).toContainText("Left out: 2 x case: removed by hand");
  await pressKeys(page, "ControlOrMeta+z", "ControlOrMeta+y");
  await expect(getVerdict(page)).toHaveText("No violations");
  expect(await listPositions(page)).toEqual([["crate 0 0"]]);

  await pressKeys(page, "ControlOrMeta+z", "b", "n", "r");
  await expect(getVerdict(page)).toContainText(/\d violation/);
  await expectSaved(page);
  await page.reload();
  await expect(page.locator(".ph-warning[data-error]")).toContainText("Item 1 (crate): protrudes");
});

test("dragged box snaps to the wall, and repacking keeps it", async ({ page }) => {
  await page.route("**/replan?*", (route) => route.continue({ url: `${route.request().url()}&effort=10` }));
  await startEditing(page, JOB);
  await getButton(page, "Top").click();
  const { x, y, width, height } = await page
    .locator("canvas")
    .evaluate((c) => c.getBoundingClientRect().toJSON());
  const [centreX, centreY] = [x + width / 2, y + height / 2];
  await page.mouse.click(centreX + 0.05 * width, centreY);
  await expect(getSelection(page)).toContainText("Item 3: caseFrom back 230");
  await page.mouse.down();
  await page.mouse.move(centreX + 0.45 * width, centreY + 20, { steps: 2 });
  await page.mouse.up();
  await expect(getSelection(page)).toContainText("case, lockedFrom back 390, left 0, floor 0");

  await page.locator(".ph-steps button").first().click();
  await getButton(page, "Remove").click();
  await expect(page.locator(".check-status")).toContainText("Left out: 1 x crate");
  await getButton(page, "Repack the rest").click();
  await expectPlan(page, /^3 boxes in 1 container/);
  expect(await listPositions(page)).toEqual([["crate 0 0", "case 120 0", "case 390 0"]]);

  await getButton(page, "Done").click();
  await getCell(page, "Qty", 2).fill("3");
  await getButton(page, "Update around the locked boxes").click();
  await expectPlan(page, /^4 boxes in 1 container/);
  expect((await listPositions(page))[0]).toContain("case 390 0");
});

test.describe("without WebGL", () => {
  test.use({ hasWebGl: false });

  test("box moves to another container, and an edit that cannot be checked is discarded", async ({
    page,
  }) => {
    const boxes = [{ id: "crate", length: 300, ...UPRIGHT, height: 80, quantity: 3 }];
    await startEditing(page, { ...JOB, boxes });
    await pressKeys(page, "Shift+N");
    await page.getByLabel("Move to container").selectOption("Container 2");
    await expect(getVerdict(page)).toHaveText("No violations");
    await page.route("**/api/edit", (route) =>
      route.fulfill({ status: 422, json: { error: { message: "No." } } }),
    );
    await pressKeys(page, "PageUp", "PageDown");
    await expect(page.getByRole("alert")).toContainText("could not be checked");
    const expected = [["crate 0 0"], ["crate 0 0", "crate 0 80"]];
    expect(await listPositions(page)).toEqual(expected);
  });
});
