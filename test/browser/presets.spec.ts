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
