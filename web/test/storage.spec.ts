// What survives a reload: the undo history, each tab's shipment, and the state of an earlier release.

import { downloadJson, expectPlan, getButton, getCell, importJob, typeBoxes } from "./actions";
import { expect, test } from "./fixtures";
import { expectCargo } from "./viewport";

const SIZE = { length: 50, width: 50, height: 50 };

test.describe(() => {
  test.use({ hasWebGl: false });

  test("Undo after a reload never loses the current job", async ({ page }) => {
    const name = getCell(page, "Name", 1);
    await typeBoxes(page, ["older"]);
    await importJob(page, { boxes: [{ id: "newer", ...SIZE }] });
    await page.reload();
    await getButton(page, "Undo").click();
    await expect(name).toHaveValue("older");
    await page.reload();
    await getButton(page, "Redo").click();
    await expect(name).toHaveValue("newer");

    await getButton(page, "Undo").click();
    await name.fill("edited");
    await page.reload();
    await getButton(page, "Undo").click();
    await expect(name).toHaveValue("newer");
  });

  test("second tab does not overwrite the first tab's job and plan", async ({ page, context }) => {
    await typeBoxes(page, ["first", "50", "50", "50", "3"]);
    await getButton(page, "Pack").click();
    await expectPlan(page, "3 boxes");
    const secondTab = await context.newPage();
    await secondTab.goto("/");
    await typeBoxes(secondTab, ["second", "50", "50", "50", "7"]);
    await getButton(secondTab, "Pack").click();
    await expectPlan(secondTab, "7 boxes");
    await secondTab.close();

    await page.reload();
    await expect(getCell(page, "Name", 1)).toHaveValue("first");
    await expectPlan(page, "3 boxes");
    await page.goto("/");
    await page.getByRole("link", { name: "7 boxes" }).first().click();
    await expect(getCell(page, "Name", 1)).toHaveValue("second");
  });
});

test("tables, plan and undo history of an earlier release open", async ({ page }) => {
  const form = {
    units: { length: "cm", weight: "kg" },
    decimal: ".",
    containers: [{ preset: "20ft", cost: "5" }],
    boxes: [{ id: "kept", length: "200", width: "200", height: "2 m", vertical: "" }],
    rules: [{ min_support: "80" }],
  };
  const step = {
    kind: 0,
    corner: [0, 0, 0],
    size: [200, 200, 200],
    counts: [1, 1, 1],
    action: "1 x kept",
    place: "",
  };
  const container = {
    id: "20ft",
    size: [589.6, 235, 239.3],
    hasDoor: true,
    fill: 0.24,
    payloadUsed: null,
    centre: null,
    facts: [],
    gaps: [{ corner: [200, 0], size: [389.6, 235], text: "389.6 cm at the door" }],
    steps: [step],
  };
  const kinds = [{ id: "kept", colour: "#e07020", particulars: "" }];
  const scene = {
    headline: "1 box",
    totals: [],
    verdict: "",
    unit: "cm",
    kinds,
    containers: [container],
    unplaced: [],
  };
  const records = {
    result: { form, job: {}, plan: { containers: [] }, scene },
    replaced: [{ ...form, boxes: [{ id: "replaced" }] }],
  };
  await page.goto("/icon.svg");
  await page.evaluate(
    async ({ form, records }) => {
      localStorage.setItem("packerhand.1.form", JSON.stringify(form));
      localStorage.setItem("packerhand.1.view", '{"position": {"container": 0, "step": 1}, "seconds": 5}');
      const request = indexedDB.open("keyval-store");
      await new Promise((resolve) => request.addEventListener("success", resolve));
      const transaction = request.result.transaction("keyval", "readwrite");
      for (const [name, value] of Object.entries(records))
        transaction.objectStore("keyval").put(value, `packerhand.1.${name}`);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    },
    { form, records },
  );
  await page.goto("/");
  await expectCargo(page);
  await expect(page.locator(".ph-caption")).toContainText("Step 1: 1 x kept");
  await expect(page.locator(".ph-summary")).toContainText("An earlier release made this plan");
  const { boxes, rules } = await downloadJson(page, "The job");
  expect(boxes).toEqual([{ id: "kept", length: 200, width: 200, height: 200, quantity: 1 }]);
  expect(rules).toEqual({ min_support: 0.8 });
  await getButton(page, "Undo").click();
  await expect(getCell(page, "Name", 1)).toHaveValue("replaced");
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Imported from this browser" }).first()).toBeVisible();
  await expect(getCell(page, "Name", 1)).toHaveValue(""); // it is imported only once
});
