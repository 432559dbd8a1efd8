// Packing lists: chosen, dropped and pasted.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { downloadJson, drop, expectPlan, getButton, getCell, paste, typeBoxes } from "./actions";
import { expect, stopClock, test } from "./fixtures";

test.use({ hasWebGl: false });

const SUPPLIER = join(import.meta.dirname, "../../../shared/data/lists/supplier.xlsx");

test("workbook import shows the column mapping and produces an exportable plan", async ({ page }) => {
  test.skip(!existsSync(SUPPLIER), "there is no shared folder beside the checkout");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), getButton(page, "Import").click()]);
  await chooser.setFiles(SUPPLIER);
  await expect(page.getByLabel("Column CTNS")).toHaveValue("quantity");
  await expect(page.getByLabel("Column QTY (PCS)")).toHaveValue("");
  await expect(page.getByRole("dialog")).toContainText("1,436 boxes of 4 kinds, 3,477 kg");
  await getButton(page, "Use these boxes").click();
  await expect(getCell(page, "Height", 1)).toHaveValue("35.5");
  await getButton(page, "Pack").click();
  await expectPlan(page, "1,436 boxes in 1 container");
  await getButton(page, "Next step").click();
  await expect(page.locator(".ph-caption")).toContainText(/^Step 1: [\d,]+ x [A-D]\d+ \(/);
  expect((await downloadJson(page, "Plan data")).summary).toMatchObject({ placed: 1436, weight: 3477 });
});

test("column mapping resolves an ambiguous dropped list", async ({ page }) => {
  await drop(page, "list.csv", "Item;Size (mm);Cartons;Antall;G.W. (kg)\nA;600x400x300;10;4;120\n");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("could be the weight of one box or of the whole line");
  await expect(dialog).not.toContainText("--");
  await expect(getButton(page, "Use these boxes")).toBeDisabled();
  await page.getByLabel("Column G.W. (kg)").selectOption("Weight of the line");
  await expect(dialog).toContainText("10 boxes of 1 kind, 120 kg");
  await page.getByLabel("Column Antall").selectOption("Number of boxes");
  await expect(dialog).toContainText("4 boxes of 1 kind, 120 kg");
  await expect(page.getByLabel("Column Cartons")).toHaveValue("");
  await getButton(page, "Use these boxes").click();
  await expect(getCell(page, "Weight", 1)).toHaveValue("30");
});

test("error hint button unmaps a column with an invalid rule", async ({ page }) => {
  await drop(page, "list.csv", "Item;Size (mm);Cartons;This side up\nA;600x400x300;10;perhaps\n");
  await getButton(page, "Read no this side up").click();
  await expect(page.locator(".import-report .success")).toHaveText("10 boxes of 1 kind");
});

test("import in other units preserves existing dimensions", async ({ page }) => {
  const list = "SKU\tLength (mm)\tWidth (mm)\tHeight (mm)\nnew\t600\t400\t300\n";
  await stopClock(page); // or the offer to undo would pass
  await page.getByLabel("Height, container 1").fill("200");
  await typeBoxes(page, ["old", "50", "50", "50"]);
  await paste(page, list);
  await getButton(page, "Add to my boxes").click();
  const added = await downloadJson(page, "The job");
  expect(added.boxes.map((box: { length: number }) => box.length)).toEqual([50, 60]);

  await drop(page, "list.tsv", list);
  await getButton(page, "Replace my boxes").click();
  await page.getByRole("alert").getByRole("button", { name: "Undo" }).click();
  await expect(getCell(page, "Name", 1)).toHaveValue("old");
  await getButton(page, "Redo").click();
  expect(await downloadJson(page, "The job")).toMatchObject({
    units: { length: "mm" },
    containers: [{ length: 5896, height: 2000 }],
    boxes: [{ id: "new", length: 600 }],
  });
});

test("appending an import deduplicates box ids", async ({ page }) => {
  await typeBoxes(page, ["A", "50", "50", "50"], ["", "50", "50", "50"]);
  await drop(page, "list.csv", "id,length,width,height\nA,1,1,1\nA-2,2,2,2\nbox-2,3,3,3\n");
  await getButton(page, "Add to my boxes").click();
  const { boxes } = await downloadJson(page, "The job");
  expect(boxes.map((box: { id: string }) => box.id)).toEqual(["A", "box-2", "A-3", "A-2", "box-2-2"]);
});

test("import with invalid cells fills the table, and marks them and an oversize box", async ({ page }) => {
  const rows = ["A,60,4o,30,7,120", "B,60,40,,2,10", "pole,1234.5,10,10,1,12345.67", "C,60,40,30,7,120"];
  await drop(page, "list.csv", ["SKU,L (cm),W (cm),H (cm),Cartons,Total weight (kg)", ...rows].join("\n"));
  await expect(page.getByRole("dialog")).toContainText("4 rows can be imported");
  await getButton(page, "Use these boxes").click();
  await expect(getCell(page, "Width", 1)).toHaveAccessibleDescription(/not '4o'/);
  await expect(getCell(page, "Height", 2)).toHaveAccessibleDescription(/missing/);
  await expect(page.locator(".row", { has: getCell(page, "Name", 3) })).toContainText("too large");
  await expect(getCell(page, "Weight", 4)).toHaveValue("17.14286");

  await getCell(page, "Width", 1).fill("1234.5 mm");
  await getCell(page, "Height", 2).fill("12 3/8 in");
  await getCell(page, "Max load", 2).fill("44,000 lb");
  await page.getByLabel("Payload, container 1").fill("44,000.5 lb");
  const listClipped = (cells: Element[]) =>
    cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map(({ ariaLabel }) => ariaLabel);
  expect(await page.locator("input.number").evaluateAll(listClipped)).toEqual([]);
  expect((await downloadJson(page, "The job")).boxes[3].weight).toBe(120 / 7);
});
