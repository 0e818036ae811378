import { catalogue } from "@domecek/shared/catalogue.ts";
import { expect, test } from "@test/browser.ts";

async function valuesOf(select) {
  return (await select.locator("option").evaluateAll((options) => options.map(({ value }) => value))).filter(Boolean);
}

for (const { id, methods } of catalogue) {
  test(`every method of ${id} is watched to its end on every preset`, async ({ page, demo, allowErrors }) => {
    // A method may decline an input, and the demo then says why.
    allowErrors(/status of (?:413|422)/);
    await demo.open(id, { view: "watch" });
    const [presets, chosenMethod] = ["Example", "Method"].map((name) =>
      demo.element.getByRole("combobox", { name, exact: true }),
    );
    for (const preset of await valuesOf(presets)) {
      await presets.selectOption(preset);
      for (const method of methods) {
        await chosenMethod.selectOption(method);
        await expect(demo.status).not.toHaveText("Loading…");
        await demo.element.locator(".scrubber input").press("End");
        await expect(page.locator("domecek-demo .stage")).not.toContainText(/undefined|NaN|\[object/);
      }
    }
  });
}

test("watching opens on a method that takes the input, unless one was named", async ({ demo, allowErrors }) => {
  allowErrors(/status of 422/);
  const [method, input] = [demo.element.getByRole("combobox", { name: "Method", exact: true }), "b a n a n a"];
  await demo.open("permutation", { view: "watch", input });
  await expect(demo.status).toContainText("Run the method");
  await expect(method).not.toHaveValue("tree");
  await method.selectOption("tree");
  await expect(demo.element.locator(".status.bad")).toBeVisible();
  await expect(method).toHaveValue("tree");
  await expect(demo.status).not.toContainText("/permutation");
  await expect(demo.board).toContainText("n");
  await expect(demo.board.locator("[data-target]")).toHaveCount(0);
});
