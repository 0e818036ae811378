import * as fc from "fast-check";

// Property tests repeat from run to run. SEED=7 npm test tries other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
