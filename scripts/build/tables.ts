import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { catalogue } from "@domecek/shared/catalogue.ts";
import { build } from "esbuild";
import { unlessFresh } from "./stamp.ts";

export const TABLES = ".cache/api/tables";

/** A problem's `tables.ts` and all that it imports. */
async function sourcesOf(id: string): Promise<string[]> {
  const entryPoints = [`shared/src/problems/${id}/tables.ts`];
  const { metafile } = await build({ entryPoints, bundle: true, write: false, metafile: true, format: "esm" });
  return Object.keys(metafile.inputs);
}

/** Computes the tables whose code has changed. They are never committed. */
export async function buildTables(): Promise<void> {
  mkdirSync(TABLES, { recursive: true });
  const wanted = new Set<string>();
  for (const { id, tableBuilders } of catalogue) {
    const names = Object.keys(tableBuilders);
    if (names.length === 0) continue;
    for (const name of names) wanted.add(`${name}.bin`);
    const outputs = names.map((name) => `${TABLES}/${name}.bin`);
    const step = { name: `tables-${id}`, doing: `Computing the tables of ${id}`, inputs: await sourcesOf(id), outputs };
    await unlessFresh(step, () => {
      for (const [index, name] of names.entries()) writeFileSync(outputs[index], tableBuilders[name]());
    });
  }
  for (const file of readdirSync(TABLES)) if (!wanted.has(file)) rmSync(`${TABLES}/${file}`);
}
