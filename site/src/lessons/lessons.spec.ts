import { expect, test } from "@test/browser.ts";

test("the figures name the chosen cell, and show rows that are one list", async ({ page }) => {
  await page.goto("/cs/lessons/arrays/");
  const [list, grid, trap] = [0, 1, 2].map((index) => page.locator("lesson-indexing").nth(index));
  await expect(list.getByRole("status")).toHaveText("heaps[2] == 5");
  await list.getByRole("button").first().press("Enter");
  await expect(list.getByRole("status")).toHaveText("heaps[0] == 3");
  await grid.getByRole("button").nth(9).click();
  await expect(grid.getByRole("status")).toHaveText('board[2][1] == "O"');

  const marked = trap.getByRole("button", { name: /X$/ });
  await trap.getByRole("button").nth(4).click();
  await expect(marked).toHaveCount(3);
  await trap.getByRole("checkbox").uncheck();
  await expect(trap.getByRole("status")).toHaveText('[["."] * 3 for _ in range(3)]');
  await trap.getByRole("button").nth(4).click();
  await expect(marked).toHaveAccessibleName("board[1][1]: X");
});
