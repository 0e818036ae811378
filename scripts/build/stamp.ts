import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { announce } from "../run.ts";

export interface BuildStep {
  name: string;
  /** What to tell the person who waits. */
  doing: string;
  /** Glob patterns. Tests among them don't count. */
  inputs: string[];
  /** Anything but files that the outputs depend on. */
  setting?: string;
  outputs: string[];
}

function hashOf(patterns: string[]): string {
  const hash = createHash("sha256");
  const files = globSync(patterns).filter((path) => !/\.(?:test|spec)\.ts$/.test(path) && statSync(path).isFile());
  for (const file of files.sort()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Runs a step of the build unless its outputs were made from the very same inputs. */
export async function unlessFresh(step: BuildStep, build: () => void | Promise<void>): Promise<void> {
  const stamp = `.cache/stamps/${step.name}`;
  const hash = hashOf(step.inputs) + (step.setting ?? "");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash && step.outputs.every(existsSync)) return;
  announce(step.doing);
  rmSync(stamp, { force: true });
  await build();
  mkdirSync(".cache/stamps", { recursive: true });
  writeFileSync(stamp, hash);
}
