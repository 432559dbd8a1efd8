// The file that `packer pack -o plan.html` writes, opened with no network.

import { pathToFileURL } from "node:url";
import { exportPlan, JOB, MARKUP } from "./export";
import { expect, stopClock, pageTest as test } from "./fixtures";
import { expectCargo, measureCargoFraction } from "./viewport";

let address = "";

test.use({ offline: true, baseURL: "file:///" });
test.beforeEach(async ({ page }) => {
  address ||= pathToFileURL(exportPlan(JOB, "plan.html")).href;
  await page.goto(address);
});

test("viewer renders the load, and an empty container at step 0", async ({ page }) => {
  await expect(page.getByRole("heading", { level: 1 })).toContainText("52 of 53 boxes in 2 containers");
  await expect(page.locator("header")).toContainText("1 x pole");
  await expect(page.locator(".ph-stage .ph-centre")).toBeVisible();
  expect(await page.locator("#licences").textContent()).toContain("three.js authors");
  await expectCargo(page);
  await page.getByRole("slider").fill("0");
  await expect.poll(() => measureCargoFraction(page)).toBeLessThan(0.005);
});

test("buttons, step list and playback change the step", async ({ page }) => {
  await stopClock(page);
  const slider = page.getByRole("slider");
  const last = await slider.inputValue();
  await page.locator(".ph-steps button").first().click();
  await expect(page.locator(".ph-caption")).toContainText(/^Step 1: \d+ x /);
  await page.getByRole("button", { name: "Previous step" }).click();
  await expect(slider).toHaveValue("0");
  await page.getByRole("button", { name: "Play" }).click();
  await page.clock.runFor(700);
  await expect(page.locator(".ph-caption")).toContainText(/^Step/);
  await page.clock.fastForward(20_000);
  await expect(page.locator(".ph-caption")).toContainText("The whole load");
  await expect(slider).toHaveValue(last);
});

test("each container keeps its step across tabs and a reload", async ({ page }) => {
  const [slider, tabs] = [page.getByRole("slider"), page.getByRole("tab")];
  await page.getByRole("button", { name: "Next step" }).click();
  await tabs.first().click();
  await expect(page.locator(".ph-caption")).toContainText("Step 1:");
  await tabs.last().click();
  await slider.fill("0");
  await page.reload();
  await expect(page.getByRole("tab", { selected: true })).toHaveText(/^2/);
  await expect(slider).toHaveValue("0");
  await tabs.first().click();
  await expect(page.locator(".ph-caption")).toContainText("Step 1:");
});

test("Next step continues in the next container", async ({ page }) => {
  await page.getByRole("slider").press("Home");
  await page.getByRole("slider").press("End");
  const nextButton = page.getByRole("button", { name: "Next step" });
  await nextButton.click();
  await expect(page.getByRole("tab", { selected: true })).toHaveText(/^2/);
  await expect(page.locator(".ph-caption")).toContainText("Step 1:");
  await expect(nextButton).toBeFocused();
});

test("viewer shows axle loads, warnings and load metrics", async ({ page }) => {
  const axles = [
    { id: "front", x: 0, empty_load: 500, max_load: 2000 },
    { id: "rear", x: 400, max_load: 1000 },
  ];
  const container = { id: "truck", length: 400, width: 100, height: 100, axles };
  const boxes = [{ id: "crate", length: 200, width: 100, height: 100, weight: 800 }];
  await page.goto(pathToFileURL(exportPlan({ ...JOB, containers: [container], boxes }, "axles.html")).href);
  const rows = page.getByRole("list", { name: "Axle loads" }).getByRole("listitem");
  await expect(rows).toHaveText([/front1,100 of 2,000 kg/, /rear200 of 1,000 kg/]); // the centre is at x 100
  await expect(page.locator(".ph-picture .ph-axle-label")).toHaveCount(2);
  await expect(page.locator(".ph-metrics")).toContainText(
    /Steps1.*50 cm up.*Voids to brace \(1\)200 cm at the door/,
  );
  await page.getByText("Warnings (1)").click();
  await expect(page.locator(".ph-summary").getByText(/1 void to brace/)).toBeVisible();
});

test("dragging rotates the camera, and the 3D button resets it", async ({ page }) => {
  const doorLabel = () => page.locator(".ph-door-label").boundingBox();
  await expectCargo(page);
  const before = await doorLabel();
  await page.locator("canvas").hover();
  await page.mouse.down();
  await page.mouse.move(400, 400);
  await page.mouse.up();
  await expect.poll(doorLabel).not.toEqual(before);
  await page.getByRole("button", { name: "3D", exact: true }).click();
  await expect.poll(doorLabel).toEqual(before);
});

test("legend and tooltip escape HTML in a box id", async ({ page }) => {
  const entry = page.locator(".ph-legend button", { hasText: MARKUP });
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    if (await entry.count()) break;
  }
  await entry.click(); // isolates that box type
  await page.mouse.move(...(await expectCargo(page)));
  await expect(page.locator(".ph-details")).toContainText(`${MARKUP}100 x 60 x 70 cm, 20 kg`);
  await expect(page.locator("img")).toHaveCount(0);
});

test("tooltip identifies the box under the pointer", async ({ page }) => {
  const cubes = { id: "cube", length: 10, width: 10, height: 10, quantity: 27 };
  const job = { containers: [{ id: "crate", length: 30, width: 30, height: 30 }], boxes: [cubes] };
  await page.goto(pathToFileURL(exportPlan(job, "cubes.html")).href);
  await page.getByRole("button", { name: "Front", exact: true }).click();
  await expectCargo(page);
  const { x, y, width, height } = await page
    .locator("canvas")
    .evaluate((c) => c.getBoundingClientRect().toJSON());
  await page.mouse.move(x + width / 2 + height / 3, y + height / 2 + height / 3);
  await expect(page.locator(".ph-details")).toContainText("20 from the back, 20 from the left, 0 up");
});

test("viewport and player fit a portrait phone screen", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await expect(page.locator("canvas")).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole("button", { name: "Next step" })).toBeInViewport({ ratio: 0.99 });
  await expectCargo(page);
});

test("viewport and player fit a landscape phone screen", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 300 });
  await page.locator(".ph-main").evaluate((main) => main.scrollIntoView());
  await expect(page.locator(".ph-main")).toBeInViewport({ ratio: 0.99 });
});

test("viewer shows the pallets in their container, and how each layout is built", async ({ page }) => {
  const boxes = [{ id: "carton", length: 60, width: 40, height: 50, quantity: 16, vertical: ["height"] }];
  const job = { ...JOB, pallets: [{ preset: "eur-pallet", height: 100 }], boxes };
  await page.goto(pathToFileURL(exportPlan(job, "pallets.html")).href);
  await page.mouse.move(...(await expectCargo(page)));
  await expect(page.locator(".ph-details")).toContainText(/carton.*on pallet [12]/);
  await page.getByRole("button", { name: "Next step" }).click();
  await expect(page.locator(".ph-player")).toContainText(/Pallet 1 \(layout A\): 8 x carton.*8 of 16 boxes/);
  await page.getByRole("tab", { name: "A 2 pallets" }).click();
  await expect(page.getByRole("tabpanel", { name: "Layout A" })).toContainText("2 layers of 4");
});
