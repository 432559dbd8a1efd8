// The tables: errors, pasting, undo and a reload.

import {
  downloadJson,
  drop,
  expectPlan,
  expectSaved,
  getButton,
  getCell,
  getHeadline,
  importJob,
  paste,
  typeBoxes,
} from "./actions";
import { expect, test } from "./fixtures";
import { expectCargo } from "./viewport";

test.use({ hasWebGl: false });

test("invalid cell shows its error and takes focus until corrected", async ({ page }) => {
  await typeBoxes(
    page,
    ["kettle", "60", "40", "35", "4"],
    ["lamp", "50", "4o", "30", "2.5"],
    ["fan", "10", "10"],
  );
  const [width, height] = [getCell(page, "Width", 2), getCell(page, "Height", 3)];
  await expect(width).toHaveAccessibleDescription("Width: should be a length, not '4o'");
  await expect(height).toHaveAttribute("aria-invalid", "false"); // just unfinished, until Pack
  await getButton(page, "Pack").click();
  await expect(width).toBeFocused();
  await expect(height).toHaveAccessibleDescription("Height: missing");
  const [box, message] = await Promise.all(
    [width, page.locator(".cell-error").first()].map((part) => part.boundingBox()),
  );
  expect(Math.hypot(Number(message?.x) - Number(box?.x), Number(message?.y) - Number(box?.y))).toBeLessThan(
    40,
  );
  await expect(getHeadline(page)).toHaveCount(0);

  await width.fill("40");
  await height.fill("10");
  await expect(getCell(page, "Qty", 2)).toHaveAccessibleDescription(/whole number/);
  await getCell(page, "Qty", 2).fill("2");
  await getButton(page, "Pack").click();
  await expectPlan(page, "7 boxes in 1 container");
  await expect(page.locator(".cell-error")).toHaveCount(0);
});

test.describe("with the 3D view", () => {
  test.use({ hasWebGl: true });

  test("form and replaced forms persist across a reload", async ({ page, context }) => {
    await page.getByLabel("Sizes in").selectOption("in");
    await typeBoxes(page, ["mine", "12 3/8", "10", "10"]);
    await page.reload();
    await expect(getCell(page, "Length", 1)).toHaveValue("12 3/8");

    await importJob(page, {
      units: { length: "cm" },
      boxes: [{ id: "bakery flour", length: 200, width: 200, height: 200 }],
    });
    await getButton(page, "Pack").click();
    await expectPlan(page, "in 1 container");
    const plan = await getHeadline(page).textContent();
    await expectSaved(page);
    const otherTab = await context.newPage();
    await otherTab.goto(page.url());
    await expect(getHeadline(otherTab)).toHaveText(plan ?? "");
    await expectCargo(otherTab);
    await expect(otherTab.locator(".stale")).toHaveCount(0);

    await getButton(otherTab, "Undo").click();
    await expect(otherTab.getByLabel("Sizes in")).toHaveValue("in");
    await expect(otherTab.locator(".stale")).toBeVisible();
    await expect(getCell(otherTab, "Name", 1)).toHaveValue("mine");
    await otherTab.keyboard.press("ControlOrMeta+y");
    await expect(getCell(otherTab, "Name", 1)).toHaveValue("bakery flour");
  });
});

test("double click on a row's remove button removes one row", async ({ page }) => {
  await typeBoxes(page, ["a"], ["b"], ["c"]);
  await getButton(page, "Remove row 1").dblclick();
  await expect(getCell(page, "Name", 1)).toHaveValue("b");
});

test("totals report the unfinished rows", async ({ page }) => {
  await typeBoxes(page, ["a", "100", "100", "100", "2"], ["b", "100"]);
  await expect(page.locator(".form-status strong")).toHaveText("2 boxes, 2 m³; 1 unfinished row not counted");
});

test("pasted cells without names start at the length", async ({ page }) => {
  await getCell(page, "Name", 1).click();
  await paste(page, "60\t40\t35.5\t10\r\n50\t30\t20\t4\r\n");
  await expect(getCell(page, "Length", 1)).toHaveValue("60");
  await expect(getCell(page, "Qty", 2)).toHaveValue("4");
  await getButton(page, "Read it as names").click();
  await expect(getCell(page, "Name", 1)).toHaveValue("60");
  await expect(getCell(page, "Qty", 2)).toHaveValue("");

  await getCell(page, "Name", 3).click();
  await paste(page, "40417\t60\t40\t30\r\n51200\t50\t30\t20\r\n");
  await expect(getCell(page, "Name", 3)).toHaveValue("40417");
});

test("paste accepts the clipboard text of spreadsheets, with the page's labels", async ({ page }) => {
  const clipboardTexts = [
    // CRLF after each row; a cell with a line break is quoted, and an inch mark is not.
    '"kettle,\n""deluxe"""\t12 3/8"\t40\t30\t 1,200 \t1,200 lb\tNot on end\t44,000\t2\r\n',
    // LF after each row; a cell that starts with a quotation mark is not quoted.
    '"Big" lamp\t60\t40\t30\t\t5\tUpright\tany\n',
    // No final line break; checkboxes are TRUE and FALSE.
    "mirror\t60\t40\t30\t1\t5\tFALSE\tTRUE\t\t3",
  ];
  for (const [index, text] of clipboardTexts.entries()) {
    await getCell(page, "Name", index + 1).click();
    await paste(page, text);
  }
  await expect(getCell(page, "This side up", 2)).toBeChecked();
  await expect(getCell(page, "Do not stack", 3)).toBeChecked();
  await getCell(page, "Do not stack", 2).check();
  await getCell(page, "This side up", 3).check();
  await page.getByLabel("Cost, container 1").fill("$1,900");
  const kettle = { length: 31.4325, quantity: 1200, weight: 544.310844, max_load: 44_000, stop: 2 };
  expect(await downloadJson(page, "The job")).toMatchObject({
    containers: [{ cost: 1900 }],
    boxes: [
      { id: 'kettle, "deluxe"', ...kettle, vertical: ["width", "height"] },
      { id: '"Big" lamp', quantity: 1, vertical: ["height"], max_load: 0 },
      { id: "mirror", vertical: ["height"], max_load: 0, stop: 3 },
    ],
  });
});

test("app warns and still packs when storage is blocked", async ({ page, server }) => {
  await page.addInitScript(() => {
    for (const store of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
  });
  await page.goto("about:blank");
  await page.goto(`./#token=${server.token}`); // which a reload would lose
  await expect(page.getByRole("alert")).toContainText("cannot store your work");
  await typeBoxes(page, ["a", "10", "10", "10"]);
  await getButton(page, "Pack").click();
  await expectPlan(page, "1 box in 1 container");
});

test("paste fills from the focused cell, and 10,000 rows are virtualized", async ({ page }) => {
  const rows = Array.from(
    { length: 10_000 },
    (_, row) => `b${row}\t${row === 9000 ? "?!" : "30,5"}\t20\t10\r\n`,
  );
  await getCell(page, "Name", 1).click();
  await paste(page, rows.join(""));
  await getCell(page, "Qty", 2).click();
  await paste(page, "5\t2\tyes\n7\t3\tno\n");
  await expect(getCell(page, "Weight", 3)).toHaveValue("3");
  await getButton(page, "1 cell needs correcting").click();
  await expect(getCell(page, "Length", 9001)).toBeFocused();
  await expect(getCell(page, "Length", 9001)).toBeInViewport();
  expect(await page.locator(".boxes .row").count()).toBeLessThan(50);
  await page.keyboard.type("31");

  const { boxes } = await downloadJson(page, "The job");
  expect(boxes).toHaveLength(10_000);
  expect(boxes[1]).toMatchObject({ id: "b1", length: 30.5, quantity: 5, weight: 2, vertical: ["height"] });
  expect(boxes[9000].length).toBe(31);

  await drop(page, "list.csv", "id,size\nA,60x40x30\n");
  await expect(getButton(page, "Replace my boxes")).toBeEnabled();
  await expect(getButton(page, "Add to my boxes")).toBeDisabled();
});

test.describe("in a browser that writes decimal commas", () => {
  test.use({ locale: "de-DE" });

  test("job round-trips through the tables", async ({ page }) => {
    const door = { width: 1.125, height: 1.9 };
    const job = {
      format: 1,
      units: { length: "m", weight: "t" },
      containers: [
        {
          id: "van",
          length: 4.2,
          width: 1.78,
          height: 1.93,
          max_weight: 1.234,
          count: 2,
          cost: 99.5,
          door,
          balance: 0.07,
          tare: 2,
        },
        { id: "crate", length: 1, width: 1, height: 1, loading: "top" },
      ],
      boxes: [
        {
          id: "007",
          length: 0.123,
          width: 1.001,
          height: 0.3,
          quantity: 3,
          weight: 1e-7,
          vertical: ["length", "width"],
          max_load: 0,
          stop: 2,
          priority: -1,
        },
      ],
      rules: { min_support: 0.58 },
    };
    await page.locator(".welcome h1").click();
    await paste(page, JSON.stringify(job));
    await getButton(page, "Use these boxes").click();
    await expect(getCell(page, "Width", 1)).toHaveValue("1,001");
    expect(await downloadJson(page, "The job")).toEqual(job);
  });
});
