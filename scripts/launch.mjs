// Runs scripts/tasks/<name>.ts on a Node that is new enough, with the dependencies installed.
// This file alone must run on Node 20, so it is JavaScript, typed through JSDoc.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const LEAST_NODE = "22.23.4";
const root = fileURLToPath(new URL("..", import.meta.url));
const isWindows = process.platform === "win32";

const NO_CALLS_HOME = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  ASTRO_TELEMETRY_DISABLED: "1",
  ASTRO_DISABLE_UPDATE_CHECK: "true",
};

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @returns {string} the path of a Node that the toolchain runs on */
function findNode() {
  if (process.versions.node.localeCompare(LEAST_NODE, "en", { numeric: true }) >= 0) return process.execPath;
  // micromamba takes a relative prefix for the name of an environment in its own folder.
  const prefix = join(root, ".node");
  const node = join(prefix, isWindows ? "node.exe" : "bin/node");
  if (existsSync(node)) return node;
  console.error(`› Node ${process.versions.node} is too old for the toolchain. Installing Node 24 into .node/`);
  const install = ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "nodejs=24"];
  const { error, status } = spawnSync("micromamba", install, { stdio: ["ignore", 2, 2] });
  if (error) fail(`Install Node ${LEAST_NODE} or later (https://nodejs.org), or micromamba, and run this again.`);
  if (status !== 0) fail(`micromamba could not install Node. Install Node ${LEAST_NODE} or later, and run this again.`);
  return node;
}

/** @param {NodeJS.ProcessEnv} env */
function installDependencies(env) {
  const stamp = join(root, "node_modules", ".lockfile-hash");
  const wanted = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.error("› Installing dependencies, which takes about a minute");
  // No dependency needs its install script, and our own `prepare` would come back here.
  const install = ["ci", "--include=dev", "--global=false", "--ignore-scripts", "--loglevel=error"];
  const { status } = spawnSync("npm", install, { cwd: root, env, stdio: ["ignore", 2, 2], shell: isWindows });
  if (status !== 0) fail("npm could not install the dependencies; its output is above.");
  writeFileSync(stamp, wanted);
}

const [task, ...taskArguments] = process.argv.slice(2);
const node = findNode();
const path = [dirname(node), join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);
const env = { ...process.env, ...NO_CALLS_HOME, PATH: path };
installDependencies(env);

const script = join(root, "scripts", "tasks", `${task}.ts`);
const child = spawn(node, [script, ...taskArguments], { cwd: root, env, stdio: "inherit" });
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) process.on(signal, () => child.kill(signal));
child.on("exit", (code) => process.exit(code ?? 1));
