import { expect, test } from "vitest";
import { stemmed } from "./search-terms.ts";

test.each([
  ["cs", "permutace permutaci permutacemi permutacích", "permutac"],
  ["cs", "Eulerovský eulerovsky eulerovského", "eulerovsk"],
  ["cs", "tah tahu tahem", "tah"],
  ["sl", "število stevila številom številih", "stevil"],
])("the %s forms “%s” share a stem", (language, forms, stem) => {
  expect(new Set(stemmed(forms, language).split(" "))).toEqual(new Set([stem]));
});

test("English and quoted phrases are left to Pagefind", () => {
  expect([stemmed("tables", "en"), stemmed('"jedním tahem"', "cs")]).toEqual(["tables", '"jedním tahem"']);
});
