import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

// Members that only the library's own classes see. A user's minifier cannot know that, and so cannot shorten them.
// No option, result or callback may have one of these names.
const INTERNAL: RegExp = RegExp(
  `^(${`admits began best estimates exhausted expand frontier halt hasTies isExpanded keep leastDropped lease lend nodes open
  parents partialEstimate plant priority promises prove proveLeastOpen reach reopens solved solvedAt top tree visitFrom wayOf`.replace(
    /\s+/g,
    "|",
  )})$`,
);

// Splitting gives all entries one SearchError class, in CommonJS too.
export default defineConfig({
  ...library,
  splitting: true,
  entry: { index: "src/index.ts", grid: "src/grid/index.ts", worker: "src/worker/index.ts" },
  esbuildOptions(options, { format }) {
    options.mangleProps = INTERNAL;
    // It joins `super()` to the next statement, which the conversion to CommonJS then breaks.
    options.minifySyntax = format === "esm";
  },
});
