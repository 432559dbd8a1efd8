// From boxes to a plan, and from the plan to files.

import {
  download,
  downloadJson,
  expectPlan,
  getButton,
  getCell,
  getHeadline,
  importJob,
  openExample,
  typeBoxes,
} from "./actions";
import { MARKUP } from "./export";
import { expect, overrideQueryParameter, stopClock, test } from "./fixtures";
import { LONG_SEARCH_SECONDS } from "./server";
import { expectCargo, measureCargoFraction } from "./viewport";

test("typed boxes produce a rendered plan that exports in every format", async ({ page }) => {
  await typeBoxes(
    page,
    ["kettle", "60", "40", "35,5", "150", "9.5"],
    ["lamp", '23 5/8"', "0.4 m", "50", "60", "12"],
    ["pole", "900", "10", "10", "2", "3"],
  );
  await getCell(page, "This side up", 1).check();
  await getCell(page, "Max load", 2).fill("40");
  await getButton(page, "Pack").click();
  await expectPlan(page, "210 of 212 boxes in 1 container");
  await expect(page.locator(".ph-summary")).toContainText(/2 x pole: \w+/);
  await expect(page.locator(".ph-summary")).toContainText("2,145 kg");
  await expect(page.locator(".ph-stage .ph-centre")).toBeVisible();
  await expectCargo(page);
  const whole = await measureCargoFraction(page);

  await getButton(page, "Next step").click();
  await expect(page.locator(".ph-caption")).toContainText(/^Step 1: \d+ x /);
  const first = await measureCargoFraction(page);
  expect(first).toBeGreaterThan(0);
  expect(first).toBeLessThan(whole);

  const { boxes } = await downloadJson(page, "The job");
  expect(boxes[0]).toMatchObject({ height: 35.5, vertical: ["height"] });
  expect(boxes[1]).toMatchObject({ length: 60.0075, width: 40, max_load: 40 });
  expect((await downloadJson(page, "Plan data")).containers[0].placements).toHaveLength(210);
  for (const [item, name, start] of [
    ["Loading instructions", "plan.pdf", "%PDF"],
    ["3D plan to share", "plan.html", "<!doctype html>"],
    ["Workbook", "plan.xlsx", "PK"],
    ["Table of placements", "plan.csv", "container"],
    ["Picture", "plan.png", "PNG"],
    ["Animation", "plan.gif", "GIF8"],
    ["3D model", "plan.glb", "glTF"],
    ["Blank packing list", "packing-list.xlsx", "PK"],
  ]) {
    const [given, content] = await download(page, item);
    expect([given, content.toString("latin1", 0, 20)]).toEqual([name, expect.stringContaining(start)]);
  }
});

test.describe(() => {
  test.use({ hasWebGl: false });

  test("short delivery keeps the other placements, and exports take the file's name", async ({ page }) => {
    const boxes = [{ id: "crate", length: 100, width: 100, height: 100, quantity: 5 }];
    await importJob(page, { boxes });
    await getButton(page, "Pack").click();
    await expectPlan(page, "5 boxes");
    const [{ placements }] = (await downloadJson(page, "Plan data")).containers;
    await getCell(page, "Qty", 1).fill("4");
    await getButton(page, "Update, moving few boxes").click();
    await expectPlan(page, "4 boxes");
    const [name, content] = await download(page, "Plan data");
    expect(name).toBe("job plan.json");
    expect(JSON.parse(String(content)).containers[0].placements).toEqual(placements.slice(0, 4));
  });
});

test("app escapes HTML in ids and uses a custom container", async ({ page }) => {
  await page.getByLabel("Type, container 1").selectOption("Custom");
  for (const side of ["Length", "Width", "Height"])
    await page.getByLabel(`${side}, container 1`, { exact: true }).fill("30");
  await getButton(page, "More about container 1").click();
  await page.getByLabel("Name, container 1").fill(MARKUP);
  await typeBoxes(page, [MARKUP, "10", "10", "10", "54"], [`${MARKUP}!`, "31", "1", "1"]);
  await getButton(page, "Pack").click();
  await expectPlan(page, "54 of 55 boxes in 2 containers, 100.0% full");
  await page.getByRole("tab").last().click();
  await page.mouse.move(...(await expectCargo(page)));
  for (const part of [".ph-summary", ".ph-tabs", ".ph-legend", ".ph-steps", ".ph-details"])
    await expect(page.locator(part)).toContainText(MARKUP);
  await expect(page.locator("img[onerror]")).toHaveCount(0);
});

test.describe(() => {
  test.use({ hasWebGl: false });

  test("app shows guidance for an empty table and when no box fits", async ({ page }) => {
    await getButton(page, "Pack").click();
    await expect(page.getByRole("alert")).toContainText("There are no boxes yet");
    await expect(getCell(page, "Name", 1)).toBeFocused();
    await typeBoxes(page, ["sofa", "2100", "900", "800"]);
    await getButton(page, "Pack").click();
    await expect(page.getByRole("main")).toContainText("in the right units?");
  });
});

test.describe("in a search that does not end", () => {
  test.use({ effort: null });
  test.beforeEach(({ page }) => overrideQueryParameter(page, "time_limit", LONG_SEARCH_SECONDS));

  test("Stop keeps the first streamed plan", async ({ page }) => {
    await page.getByLabel("Search for").selectOption("30 s");
    await Promise.all([page.waitForRequest(/time_limit=30$/), openExample(page, "One container")]);
    await expect(getHeadline(page)).toContainText("in 1 container");
    const fill = async () =>
      Number(/([\d.]+)% full/.exec((await getHeadline(page).textContent()) ?? "")?.[1]);
    await expect(page.getByRole("status")).toHaveText("Looking for a better plan");
    const early = await fill();
    await Promise.all([page.waitForResponse("**/stop"), getButton(page, "Stop").click()]);
    await expect(getButton(page, "Pack")).toBeVisible();
    const { summary } = await downloadJson(page, "Plan data");
    expect(await fill()).toBeGreaterThanOrEqual(early);
    expect(100 * summary.fill).toBeCloseTo(await fill(), 0);
  });

  test("reload keeps the best plan so far", async ({ page }) => {
    await openExample(page, "One container");
    await expectCargo(page);
    await expect(getButton(page, "Stop")).toBeVisible();
    await page.reload();
    await expectPlan(page, "in 1 container");
    await expect(page.locator(".stale")).toHaveCount(0);
  });

  test("connection loss shows an error and keeps the last plan", async ({ page }) => {
    const connection = await page.evaluateHandle(() => {
      const [cutter, { fetch }] = [new AbortController(), window];
      window.fetch = async (...request) => {
        const response = await fetch(...request);
        return new Response(response.body?.pipeThrough(new TransformStream(), cutter), response);
      };
      return cutter;
    });
    await openExample(page, "One container");
    await expect(getHeadline(page)).toBeAttached();
    await connection.evaluate((cutter) => cutter.abort(new TypeError("network error")));
    await expect(page.getByRole("alert")).toContainText("The server does not answer");
    await expectPlan(page, "in 1 container");
  });
});

test("keyboard alone packs, steps and exports", async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await getCell(page, "Name", 1).focus();
  await page.keyboard.type("a");
  await press("ArrowRight", "9", "0", "Tab", "9", "0", "Tab", "9", "0", "Tab", "3", "0", "Enter");
  await press("b", "Tab", "5", "0", "Tab", "5", "0", "Tab", "5", "ArrowUp", "8", "0");
  await expect(getCell(page, "Height", 1)).toHaveValue("80");
  await press("ControlOrMeta+Enter");
  await expectPlan(page, "31 boxes in 2 containers");

  await press("Escape", "Tab");
  await expect(page.locator(".ph-summary summary")).toBeFocused(); // the warnings
  await press("Tab");
  await expect(page.getByRole("tablist")).toBeFocused();
  await press("ArrowRight");
  await expect(page.getByRole("tab", { selected: true })).toHaveText(/^2/);
  await press("Tab");
  await expect(getButton(page, "Edit")).toBeFocused();
  await press("Tab");
  const door = await page.locator(".ph-door-label").boundingBox();
  await press("ArrowLeft");
  await expect.poll(() => page.locator(".ph-door-label").boundingBox()).not.toEqual(door);
  await page.getByRole("slider").focus();
  await press("Home", "ArrowRight");
  await expect(page.locator(".ph-caption")).toContainText("Step 1:");

  await getButton(page, "Export").focus();
  await press("Enter");
  await expect(page.getByRole("menuitem").first()).toBeFocused();
  const [file] = await Promise.all([page.waitForEvent("download"), press("ArrowDown", "Enter")]);
  expect(file.suggestedFilename()).toBe("plan.html");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true });

  test("step controls fit the screen, and the step persists across a reload", async ({ page }) => {
    await openExample(page, "A delivery round");
    await expectPlan(page, "in 1 container");
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 0.99 });
    await page.touchscreen.tap(...(await expectCargo(page)));
    await expect(page.locator(".ph-details")).toContainText("from the back");
    for (const step of [1, 2]) {
      await expect(getButton(page, "Next step")).toBeInViewport({ ratio: 0.99 });
      await getButton(page, "Next step").tap();
      await expect(page.locator(".ph-caption")).toContainText(`Step ${step}:`);
    }
    await expect(getButton(page, "Pack")).toBeHidden(); // a stray tap would replace the plan
    await page.reload();
    await expect(page.getByText(/^Step 2:/)).toBeVisible();
    await getButton(page, "Job").tap();
    await expect(getButton(page, "Pack")).toBeVisible();
    await getCell(page, "Qty", 1).fill("19");
    await expect(page.locator(".form-status")).toContainText("71 boxes");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  test("undo toast does not cover Next step, and expires", async ({ page }) => {
    await stopClock(page);
    await typeBoxes(page, ["mine"]);
    await importJob(page, { boxes: [{ length: 50, width: 50, height: 50 }] });
    await getButton(page, "Pack").click();
    await expectPlan(page, "in 1 container");
    const [toast, next] = await Promise.all(
      [page.getByRole("alert"), getButton(page, "Next step")].map((part) => part.boundingBox()),
    );
    expect(Number(toast?.y) + Number(toast?.height)).toBeLessThan(Number(next?.y));
    await page.clock.fastForward(10_000);
    await expect(page.getByRole("alert")).toBeHidden();
  });
});
