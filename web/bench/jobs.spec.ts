// How long a user waits, for jobs of three sizes: `npm run bench`. It prints figures and asserts none of them.

import type { Page } from "@playwright/test";
import { drop, expectPlan, getButton } from "../test/actions";
import { test } from "../test/fixtures";
import { printTimings } from "./report";

const ROUNDS = 5;
const KINDS = 20;

test.use({ effort: null });

for (const count of [100, 1000, 10_000]) {
  const many = count.toLocaleString("en");

  test(`importing ${many} lines`, async ({ page }) => {
    const file = { name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(listOf(count, 1)) };
    const [reading, filling] = [[], []] as number[][];
    for (let round = 0; round < ROUNDS; round++) {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        getButton(page, "Import").click(),
      ]);
      reading.push(await timed(chooser.setFiles(file), shown(page, ".import-report .success")));
      await getButton(page, "Use these boxes").focus();
      filling.push(await timed(page.keyboard.press("Enter"), shown(page, ".boxes [data-index='1']")));
      await getButton(page, "Clear").click();
    }
    printTimings(`From choosing a list of ${many} lines to its preview`, reading);
    printTimings("From there to the filled table", filling);
  });

  test(`packing ${many} boxes, and their PDF`, async ({ page }) => {
    await page.getByLabel("Type, container 1").selectOption("40hc");
    await drop(page, "list.csv", listOf(KINDS, count / KINDS));
    await getButton(page, "Use these boxes").click();
    const [pictures, files] = [[], []] as number[][];
    for (let round = 0; round < ROUNDS; round++) {
      if (round) await deletePlan(page);
      await page.reload();
      await page.waitForTimeout(2000); // a user has looked at the page
      pictures.push(await page.evaluate(timeToPicture));
      await expectPlan(page, `${many} boxes`);
      await getButton(page, "Export").click();
      const item = page.getByRole("menuitem", { name: "Loading instructions" });
      files.push(await timed(page.waitForEvent("download"), item.click()));
    }
    printTimings(`From Pack to the first picture of ${many} boxes, on a fresh page`, pictures);
    printTimings(`Exporting the PDF of ${many} boxes`, files);
  });
}

/** A packing list of so many lines, each with its own name. */
function listOf(lines: number, quantity: number): string {
  const rows = Array.from({ length: lines }, (_, line) => {
    const kind = line % KINDS;
    return [`item-${line}`, 30 + 2 * kind, 45 - kind, 22 + ((7 * line) % 19), quantity, 9];
  });
  return ["id,length (cm),width (cm),height (cm),quantity,unit weight (kg)", ...rows].join("\n");
}

/** The milliseconds until all of these have ended. */
async function timed(...work: Promise<unknown>[]): Promise<number> {
  const started = performance.now();
  await Promise.all(work);
  return performance.now() - started;
}

/** This looks in every frame; a locator looks ever more seldom. */
const shown = (page: Page, selector: string) =>
  page.waitForFunction((selector) => document.querySelector(selector) !== null, selector);

/** Until the first frame has been drawn and its pixels can be read. */
async function timeToPicture(): Promise<number> {
  const pressed = performance.now();
  document.querySelector<HTMLElement>(".submit")?.click();
  while (!document.querySelector(".ph-door-label")) await new Promise((resolve) => setTimeout(resolve, 5));
  const gl = document.querySelector("canvas")?.getContext("webgl2");
  await new Promise(requestAnimationFrame);
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - pressed;
}

async function deletePlan(page: Page): Promise<void> {
  await getButton(page, "Plans").click();
  page.once("dialog", (dialog) => dialog.accept());
  await getButton(page, "Delete the plan").click();
  await page.locator(".welcome").waitFor();
}
