import { mergeConfig } from "vitest/config";
import base from "../../vitest.base.ts";

// Each file starts a browser, and a browser is several processes.
export default mergeConfig(base, { test: { maxWorkers: 2 } });
