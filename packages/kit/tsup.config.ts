import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig({
  ...library,
  // The decoder, which is ESM only, is built in: in its form for any platform.
  platform: "neutral",
  entry: {
    index: "src/index.ts",
    internal: "src/internal.ts",
    reading: "src/reading/index.ts",
    solving: "src/solving/index.ts",
    remote: "src/remote/index.ts",
    settings: "src/settings/index.ts",
    session: "src/session/index.ts",
  },
});
