import { readFileSync } from "node:fs";
import { seededRandom } from "@domecek/shared/kit/random.ts";
import { axeViolations } from "@test/axe.ts";
import { expect, PHONE, test } from "@test/browser.ts";
import { startCourseSystem } from "@test/course-system.ts";
import { PracticeDriver, WITH_PYTHON } from "@test/practice.ts";
import { packageOf } from "./package.ts";
import { unpack } from "./suspend-data.ts";

const [FIRST, SECOND] = ["student-4711", "student-4712"];
const TITLE = 'Week 3 <b>& "more"';
const MARKER = "only_the_first_student_wrote_this";
const SOLUTION = `${readFileSync("shared/src/problems/gcd/python/solution.py", "utf8")}# ${MARKER}\n`;

const gcdOf = (a, b) => (b ? gcdOf(b, a % b) : a);

test.use(PHONE);

test("a teacher sets homework, two students share a browser, and the course system holds their scores", async ({
  page,
  context,
  baseURL,
}) => {
  test.slow();
  await page.goto("/en/guides/embedding/");
  const builder = page.locator("domecek-builder");
  await builder.getByRole("button", { name: "Homework" }).tap();
  await builder.getByLabel("Title").fill(TITLE);
  for (const name of [/^Greatest.*Level 1/, /^Greatest.*Level 3/, /^Euler.*Level 1/, /^Euler.*Level 2/])
    await builder.getByRole("checkbox", { name }).check();
  const download = page.waitForEvent("download");
  await builder.getByRole("button", { name: "Download the SCORM package" }).tap();
  const course = await startCourseSystem(readFileSync(await (await download).path()));

  const sent = [];
  context.on("request", (request) => {
    if (request.url().startsWith(baseURL))
      sent.push(`${request.url()} ${JSON.stringify(request.headers())} ${request.postData()}`);
  });
  const frame = page.frameLocator("body > iframe");
  const box = new PracticeDriver(page, frame.locator("domecek-practice[problem=gcd]"));
  const task = box.element.locator(".hand > pre");
  const scoreOf = (student) => course.records.get(student)?.core.score.raw;
  async function enter(student) {
    await page.goto(`${course.origin}/play/${student}`);
    await frame.getByRole("button", { name: /^Greatest/ }).tap();
    await box.ready();
  }
  async function firstTask() {
    await box.button("By hand, or paste").tap();
    return task.textContent();
  }

  try {
    await enter(FIRST);
    await expect(frame.getByRole("heading")).toHaveText(TITLE);
    const firstsTask = await firstTask();
    await box.button("In Python").tap();
    await box.setCode(SOLUTION);
    await box.button("Judge").tap();
    await expect(box.finding).toContainText("passed every task", WITH_PYTHON);
    await expect.poll(() => scoreOf(FIRST)).toBe("50");

    await test.step("a worse try, typed just before leaving, is kept and costs nothing", async () => {
      await box.setCode(`${SOLUTION}print(0)`);
      expect((await box.judge()).levels).toMatchObject([
        { level: 1, passed: 0 },
        { level: 3, passed: 0 },
      ]);
      await box.typeCode(" # last");
      await page.goto(`${course.origin}/home`);
      await expect.poll(() => unpack(course.records.get(FIRST).suspend_data).desks.gcd.code).toMatch(/last$/);
      await enter(FIRST);
      await page.reload();
      await expect(frame.locator(".score")).toHaveText("Score: 50 of 100");
      await box.ready();
      expect([await box.code(), scoreOf(FIRST)]).toEqual([`${SOLUTION}print(0) # last`, "50"]);
      expect(await page.evaluate("API.cmi.core.score.raw")).toBe("50");
    });

    await test.step("a program that doesn't fit is named, and the browser asks before it is lost", async () => {
      await box.setCode(`# ${seededRandom("long").digits(9000)}`);
      await expect(frame.getByRole("alert")).toContainText(/no room.*Greatest/);
      await box.button("Download the program").scrollIntoViewIfNeeded();
      await expect(frame.getByRole("alert")).toBeInViewport();
      const asked = page.waitForEvent("dialog");
      await page.evaluate(() => setTimeout(() => location.reload()));
      const dialog = await asked;
      await dialog.dismiss();
      expect(dialog.type()).toBe("beforeunload");
    });

    await test.step("the second student sees none of it, and solves a level of other tasks by hand", async () => {
      await enter(SECOND);
      await expect(frame.locator(".score")).toHaveText("Score: 0 of 100");
      expect(await box.code()).toBe(readFileSync("shared/src/problems/gcd/python/starter.py", "utf8"));
      await firstTask();
      await expect(box.element.locator(".levels button")).toHaveText(["1", "3"]);
      for (let solved = 0; solved < 5; solved++) {
        const numbers = (await task.textContent()).match(/\d+/g).map(BigInt);
        await box.submit(String(numbers.reduce(gcdOf)));
        await expect(box.verdict).toHaveClass(/good/);
        await box.button("Next task").tap();
      }
      await expect.poll(() => scoreOf(SECOND)).toBe("25");
    });

    await test.step("each student's tasks are their own, at every visit", async () => {
      // Two tasks of level 1 may be the same by chance.
      async function largeTask(student) {
        await enter(student);
        await box.button("By hand, or paste").tap();
        await box.element.getByRole("button", { name: /^Level 3/ }).tap();
        return task.textContent();
      }
      await enter(FIRST);
      expect([await firstTask(), await box.code()]).toEqual([firstsTask, `${SOLUTION}print(0) # last`]);
      expect(await largeTask(FIRST)).not.toBe(await largeTask(SECOND));
    });

    expect(
      [FIRST, SECOND].map((student) => [scoreOf(student), course.records.get(student).core.lesson_status]),
    ).toEqual([
      ["50", "incomplete"],
      ["25", "incomplete"],
    ]);
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
    expect(sent.filter((request) => request.includes("/python/")).length).toBeGreaterThan(0);
    const secrets = new RegExp(`student-471|${MARKER}|seed|/api/(?!v1/gcd/read)`);
    expect(sent.filter((request) => secrets.test(request))).toEqual([]);
  } finally {
    await page.goto("about:blank");
    course.close();
  }
});

test("a package for Python only says that nothing is saved outside a course system, and finds one that opened it", async ({
  page,
  baseURL,
}) => {
  const problems = [{ id: "nim", title: "NIM", levels: [2] }];
  const course = await startCourseSystem(
    packageOf({ key: "k", title: "Nim", language: "cs", problems, isPythonOnly: true }, baseURL),
  );
  try {
    await page.goto(`${course.origin}/package/index.html`);
    await expect(page.getByRole("alert")).toContainText("neukládají");
    await expect(page.getByRole("button", { name: "Otestovat" })).toBeVisible();
    await expect(page.getByRole("button", { name: /Ručně/ })).toHaveCount(0);
    expect(await axeViolations(page)).toEqual([]);

    // Moodle can play a package in a window of its own.
    await page.goto(`${course.origin}/home`);
    await page.addScriptTag({ url: "/scorm12.js" });
    const opened = page.waitForEvent("popup");
    await page.evaluate('API = new Scorm12API({}); API.cmi.core.score.raw = "40"; open("/package/index.html"); null');
    await expect((await opened).locator(".score")).toHaveText("Body: 40 ze 100");
  } finally {
    course.close();
  }
});
