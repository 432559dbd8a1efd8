// Saved shipments, the catalogue and the loader's view.

import type { Page } from "@playwright/test";
import { expectPlan, expectSaved, getButton, getCell, importJob, paste, typeBoxes } from "./actions";
import { MARKUP } from "./export";
import { expect, pageTest, test } from "./fixtures";
import { Server } from "./server";
import { expectCargo } from "./viewport";

const getName = (page: Page) => page.getByLabel("Shipment name");
const getItems = (page: Page) => page.locator("dialog .item strong");

test.use({ expectedErrors: /status of (401|404|409)/, hasWebGl: false });

test("shipments are searched, duplicated, deleted and restored, and keep their plans", async ({ page }) => {
  const name = `Oslo ${MARKUP}`;
  await getName(page).fill(name);
  await typeBoxes(page, ["fjord-1", "50", "50", "50", "2"]);
  for (const quantity of ["2", "3"]) {
    await getCell(page, "Qty", 1).fill(quantity);
    await getButton(page, "Pack").click();
    await expectPlan(page, `${quantity} boxes`);
  }
  await getButton(page, "Plans").click();
  await expect(getItems(page)).toHaveText([/^3 boxes/, /^2 boxes/]);
  await getItems(page).last().click();
  await expectPlan(page, "2 boxes");
  await getButton(page, "Restore them").click();
  await expect(getCell(page, "Qty", 1)).toHaveValue("2");

  await getButton(page, "Shipments").click();
  await page.getByRole("searchbox").fill("FJORD oslo");
  await expect(getItems(page)).toHaveText([name]);
  await getButton(page, `Duplicate ${name}`).click();
  await expect(getItems(page)).toHaveText([`${name} (copy)`, name]);
  await getButton(page, `Delete ${name}`).click();
  await expect(getItems(page)).toHaveText([`${name} (copy)`]);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await getButton(page, `Delete ${name} (copy)`).click();
  await expect(getItems(page)).toHaveText([name]);
  await getButton(page, "Deleted").click();
  await expect(getItems(page)).toHaveText([`${name} (copy)`]);
  await getButton(page, "Saved").click();
  await getItems(page).click();
  await expect(getName(page)).toHaveValue(name);
  await expectPlan(page, "3 boxes");
  await page.goBack();
  await expect(getName(page)).toHaveValue("");
});

test("two tabs never overwrite each other unnoticed", async ({ page, context }) => {
  await typeBoxes(page, ["base"]);
  await expectSaved(page);
  const [address, otherTab] = [page.url(), await context.newPage()];
  await otherTab.goto(address);
  async function editBothTabs(theirs: string, mine: string) {
    await getCell(otherTab, "Name", 1).fill(theirs);
    await expectSaved(otherTab);
    await getCell(page, "Name", 1).fill(mine);
    await expect(page.getByRole("dialog")).toContainText("changed elsewhere");
  }

  await editBothTabs("theirs 1", "mine 1");
  await page.keyboard.press("Enter"); // typing on chooses nothing
  await getButton(page, "Load the other version").click();
  await expect(getCell(page, "Name", 1)).toHaveValue("theirs 1");

  await editBothTabs("theirs 2", "mine 2");
  await getButton(page, "Continue in a copy").click();
  await expect(getName(page)).toHaveValue("Untitled (conflicting copy)");
  await expect(getCell(page, "Name", 1)).toHaveValue("mine 2");
  await page.goBack();
  await expect(getCell(page, "Name", 1)).toHaveValue("theirs 2");

  await editBothTabs("theirs 3", "mine 3");
  await page.reload();
  await expect(getCell(page, "Name", 1)).toHaveValue("theirs 3");
  await getCell(page, "Name", 1).fill("merged");
  await expectSaved(page);
  await otherTab.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(getCell(otherTab, "Name", 1)).toHaveValue("merged");
  await getButton(page, "Shipments").click();
  await page.getByRole("searchbox").fill("mine 3 conflicting");
  await expect(getItems(page)).toHaveCount(1);
});

test("a product's name and quantity are enough, in any units, and a vehicle is a type", async ({ page }) => {
  await importJob(page, {
    containers: [{ id: "our van", length: 254, width: 127, height: 127 }],
    boxes: ["SKU-1", "SKU-10"].map((id, index) => ({
      id,
      length: 25.4,
      width: 50.8,
      height: 2.54 * (index + 1),
      quantity: 9,
    })),
  });
  await getButton(page, "Catalogue").click();
  await getButton(page, "Add 2 products").click();
  await getButton(page, "Delete SKU-1").click();
  await expect(getItems(page)).toHaveText(["SKU-10"]);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(getItems(page)).toHaveText(["SKU-1", "SKU-10"]);
  await getButton(page, "Vehicles").click();
  await getButton(page, "Save").click();
  await expect(getItems(page)).toHaveText(["our van"]);

  await page.goto("/");
  await page.getByLabel("Sizes in").selectOption("in");
  await page.getByLabel("Type, container 1").selectOption("our van");
  await expect(page.getByLabel("Length, container 1", { exact: true })).toHaveValue("100");
  await getCell(page, "Name", 1).pressSequentially("SKU-10");
  await page.keyboard.press("Tab");
  await expect(getCell(page, "Qty", 1)).toBeFocused();
  await expect(getCell(page, "Height", 1)).toHaveValue("2");
  await getCell(page, "Name", 2).click();
  await paste(page, "SKU-1\t4\r\nunknown\t5\r\n");
  await expect(getCell(page, "Length", 2)).toHaveValue("10");
  await expect(getCell(page, "Qty", 3)).toHaveValue("5");
  await expect(page.locator(".form-status")).toContainText("5 boxes");
});

test("the loader's link opens one plan on a phone, and remembers each container's step", async ({
  page,
  browser,
}) => {
  const crate = {
    id: MARKUP,
    length: 100,
    width: 100,
    height: 60,
    quantity: 2,
    vertical: ["height"],
    max_load: 0,
  };
  await importJob(page, { containers: [{ id: "van", length: 100, width: 150, height: 70 }], boxes: [crate] });
  await getButton(page, "Pack").click();
  await expectPlan(page, "2 containers");
  await getButton(page, "Loader's link").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();

  const phone = await browser.newPage({
    viewport: { width: 375, height: 667 },
    isMobile: true,
    hasTouch: true,
  });
  const requests = new Set<string>();
  phone.on(
    "request",
    (request) => request.url().includes("/api/") && requests.add(new URL(request.url()).pathname),
  );
  await phone.goto(link);
  await getButton(phone, "Start loading").click();
  for (const viewport of [
    { width: 667, height: 320 },
    { width: 375, height: 667 },
  ]) {
    await phone.setViewportSize(viewport);
    for (const part of ["canvas", "nav .primary", ".loader-text h2", ".loader-marks"])
      await expect(phone.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  await expectCargo(phone);
  await expect(phone.locator("h2")).toHaveText(`1 x ${MARKUP}`);
  await expect(phone.getByRole("listitem")).toHaveText(["This side up", "Do not stack"]);
  await expect(phone.locator(".ph-warning")).toContainText("Then brace");
  await getButton(phone, "Next step").dblclick();
  await getButton(phone, "Container 2").click();
  await getButton(phone, "Start loading").click();
  await phone.reload();
  await expect(phone.getByLabel("Step", { exact: true })).toHaveValue("1");
  await phone.getByLabel("Container").selectOption("0");
  await expect(phone.locator("h2")).toContainText("Container 1: done");
  expect([...requests]).toEqual(["/api/loader"]);

  await getButton(page, "Revoke the link").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await phone.reload();
  await expect(phone.getByRole("alert")).toContainText("revoked");
  await phone.close();
});

test("any token is taken from the address, and removed from it", async ({ page }) => {
  const token = "a-token+of/100%<sixteen=";
  await page.goto("about:blank");
  const request = page.waitForRequest("**/api/catalogue");
  await page.goto(`/#token=${token}`);
  expect((await request).headers().authorization).toBe(`Bearer ${token}`);
  await expect(page.getByRole("dialog")).toContainText("needs a token");
  expect(page.url()).not.toContain("token");
});

const restartTest = pageTest.extend<{ server: Server }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.dispose();
  },
  baseURL: ({ server }, use) => use(server.address),
});

restartTest.describe("with a restart", () => {
  restartTest.use({ expectedErrors: /status of (401|404)|net::ERR_/, hasWebGl: false });

  restartTest("nothing is lost without a token or a server", async ({ page, server, request }) => {
    await page.goto("/");
    await getButton(page, "Close").click();
    await typeBoxes(page, ["unfinished", "12 3/"]);
    await page.reload();
    await page.getByLabel("Token", { exact: true }).fill(server.token);
    await getButton(page, "Continue").click();
    await expectSaved(page);
    const [address, headers] = [page.url(), { Authorization: `Bearer ${server.token}` }];

    await server.kill();
    await getName(page).fill("typed offline");
    await expect(getButton(page, "Not saved")).toBeVisible();
    await server.start();
    await expectSaved(page);
    expect(await (await request.get("api/shipments", { headers })).json()).toMatchObject([
      { name: "typed offline" },
    ]);

    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await page.goto(server.printedUrl.href);
    await page.getByRole("link", { name: "typed offline" }).click();
    await expect(getCell(page, "Length", 1)).toHaveValue("12 3/");
    expect(page.url()).toBe(address);
  });
});
