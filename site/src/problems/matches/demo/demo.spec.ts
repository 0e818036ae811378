import { expect, JOURNEY, PHONE, test } from "@test/browser.ts";
import { playsAtRandom } from "@test/random-play.ts";
import { answerOf, GARBAGE, review } from "@test/review.ts";

playsAtRandom("matches", {
  givesAway: /Hint|Fill in|Machine starts|lost, \+ won|leaves your opponent/,
  hasMachine: true,
});

test(
  "the reader beats the machine by mouse on the Czech page, with a hint from the Worker",
  JOURNEY,
  async ({ page, demo }) => {
    await page.goto("/cs/problems/matches/");
    await demo.ready();
    await demo.button("Nápověda").click();
    await expect(demo.status).toContainText("Vezměte 1 sirku z první hromádky.");
    await demo.target("0x1").click();
    // Copying the machine's move keeps both piles even.
    for (let round = 0; round < 6; round++) {
      await expect(demo.status).toContainText("Jste na tahu.");
      await demo.target((await demo.settings()).moves.split(" ").at(-1)).click();
    }
    await expect(demo.status).toContainText("Vyhráváte!");
  },
);

test("a game is lost by keyboard alone, and undone", async ({ demo }) => {
  await demo.open("matches", { input: "rule: any\n4 5" });
  await demo.pressOn("0x4");
  await expect(demo.status).toHaveText("The machine took 5 matches from the second pile. The machine wins.");
  await demo.button("Undo").click();
  await expect(demo.status).toContainText("Take any number of matches");
});

test("in a lost position the machine may start, and a forbidden tap is explained", async ({ page, demo }) => {
  await demo.open("matches", { input: "2 2" });
  const [left, below] = await Promise.all(["0x1", "1x1"].map((move) => demo.centreOf(demo.target(move))));
  await page.mouse.click(2 * left.x - below.x, left.y);
  await expect(demo.status).toHaveText("A move must take exactly 1, not 2.");
  await demo.button("Hint").click();
  await expect(demo.status).toContainText("Let the machine start.");
  await demo.button("Machine starts").click();
  await expect(demo.status).toHaveText("The machine took 1 match from the first pile. Your turn.");
});

const lostCells = async (demo) =>
  (await demo.board.locator('> path[stroke-linecap="round"]').first().getAttribute("d")).split("M").length - 1;

test("the grid fills in with the lost positions, and stays filled", async ({ page, demo }) => {
  await demo.open("matches", { input: "rule: any\n5 5" });
  await demo.button("Fill in").click();
  await expect.poll(() => lostCells(demo)).toBe(5);
  for (const tab of ["Edit", "Play"]) await demo.button(tab).click();
  await page.reload();
  await expect.poll(() => lostCells(demo)).toBe(5);
});

test("a move on huge piles is typed", async ({ demo }) => {
  await demo.open("matches", { input: "rule: any\n1000000000000000000000 1000000000000000000000" });
  await demo.element.getByLabel("Count").fill("1000000000000000000000");
  await demo.element.getByLabel("From where").selectOption("0.1");
  await demo.button("Take").click();
  await expect(demo.status).toContainText("You win!");
});

test("a hint on huge piles fills in the whole move", async ({ demo }) => {
  await demo.open("matches", { input: `rule: any\n0 ${"7".repeat(60)}` });
  await demo.button("Hint").click();
  await expect(demo.element.getByLabel("Count")).toHaveValue("7".repeat(60));
  await demo.button("Take").click();
  await expect(demo.status).toContainText("You win!");
});

test("the table is watched to its verdict, and the piles are edited", async ({ demo }) => {
  await demo.open("matches", { preset: "three", method: "table", step: "end" });
  await expect(demo.status).toHaveText("The player to move wins by taking 3 matches from the second pile.");
  await demo.button("Edit").click();
  await demo.element.getByLabel("First").fill("25");
  await expect.poll(async () => (await demo.input()).piles).toEqual(["25", "10"]);
});

test("a hint replaces a count that was typed, and Enter makes the move", async ({ demo }) => {
  await demo.open("matches", { input: "101 100" });
  const count = demo.element.getByLabel("Count");
  await count.fill("57");
  await demo.button("Hint").click();
  await expect(count).toHaveValue("1");
  await count.press("Enter");
  await expect.poll(async () => (await demo.settings()).moves).toMatch(/^0x1/);
});

test("a game that is over before it starts says why", async ({ demo }) => {
  await demo.open("matches", { input: "k: 3\n2 2" });
  await expect(demo.status).toHaveText("There is no move to make. The machine wins.");
});

test("a recording that is cut short ends on the winning move", async ({ demo }) => {
  await demo.open("matches", { input: "121 100", method: "table", step: "end" });
  await expect(demo.status).toContainText(/skips to the end.* wins by taking 1 match from the first pile/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("typed piles and k are played at once, and k outlives the rule", async ({ demo }) => {
    await demo.open("matches", { view: "edit" });
    await demo.type("k", "3");
    await demo.type("First", "9".repeat(30));
    expect((await demo.field("First").boundingBox()).width).toBeGreaterThan(100);
    await demo.type("First", "10");
    for (const rule of ["any", "exactly"]) await demo.choose("Rule", rule);
    await expect(demo.field("k")).toHaveValue("3");
    await demo.type("Second", "12");
    await demo.button("Play").tap();
    await demo.button("Hint").tap();
    await expect(demo.status).toContainText("Take 3 matches from the first pile.");
    expect(await demo.input()).toEqual({ piles: ["10", "12"], rule: "exactly", k: "3" });
  });

  test("a refused pile keeps its error while another is typed", async ({ demo }) => {
    await demo.open("matches", { view: "edit" });
    await demo.type("First", "abc");
    await demo.type("Second", "250");
    await expect(demo.status).toHaveText("First: Type a whole number.");
  });

  test("a half-typed move is kept, and not played", async ({ page, demo }) => {
    await demo.open("matches", { preset: "huge" });
    await demo.type("Count", "1234");
    await demo.choose("From where", "0.1");
    for (const tab of ["Edit", "Play"]) await demo.button(tab).tap();
    await page.reload();
    await expect(demo.field("Count")).toHaveValue("1234");
    expect((await demo.settings()).moves).toBeUndefined();
    await demo.button("Take").tap();
    expect((await demo.settings()).moves).toMatch(/^0\.1x1234\b/);
  });

  test("a board taller than wide opens with its piles in view, beside the zoom buttons", async ({ page, demo }) => {
    await page.setViewportSize({ width: 330, height: 480 });
    await demo.open("matches", { input: "rule: exactly\nk: 4\n19 28", mode: "answer" });
    await expect(demo.button("Zoom in")).toBeVisible();
    await expect(demo.target("1x4")).toBeInViewport({ ratio: 0.99 });
  });

  test("two people play (32, 30) by finger, beside the coordinates", async ({ demo }) => {
    await demo.open("matches", { input: "rule: any\n32 30" });
    await demo.choose("Opponent", "person");
    await expect(demo.target("0.1x1")).toBeInViewport();
    expect((await demo.target("0.1x1").boundingBox()).width).toBeGreaterThan(30);
    await expect(demo.element.locator(".rulers .columns").getByText("32")).toBeInViewport();
    await demo.target("0x2").tap();
    await expect(demo.status).toHaveText("Player 1 took 2 matches from the first pile. Player 2 to move.");
    await demo.target("0.1x30").tap();
    await expect(demo.status).toHaveText("Player 2 took 30 matches from each pile. Player 2 wins!");
  });

  test("with help hidden a position is called lost, and only Check confirms it", async ({ demo }) => {
    await demo.open("matches", { input: "2 2", solution: "false", options: "grid=filled" });
    await expect(demo.button("Machine starts")).toHaveCount(0);
    expect(await lostCells(demo)).toBe(0);
    await demo.button("Lost position").tap();
    await expect(demo.status).toHaveText("You say that the player to move loses.");
    expect(await answerOf(demo)).toBe("LOSE\n");
    await demo.button("Check").tap();
    await expect(demo.status).toHaveText("That is right!");
    await demo.button("Edit").tap();
    expect(await lostCells(demo)).toBe(0);
  });
});

test("a program's answer is shown if it is a move, and garbage leaves the start", async ({ demo }) => {
  await demo.open("matches", { input: "rule: any\n4 5", mode: "answer" });
  await review(demo, "2 2\n");
  expect(await answerOf(demo)).toBe("2 2\n");
  for (const answer of ["2 3", "0 0", ...GARBAGE]) {
    await expect(demo.status).toHaveText(await review(demo, answer));
    expect(await answerOf(demo)).toBeUndefined();
  }
});
