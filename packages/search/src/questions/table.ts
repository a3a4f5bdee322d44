import { allBestSearch } from "./all-best.js";
import { exploreSearch } from "./explore.js";
import { kBestSearch } from "./k-best.js";

/** `explore`, `allBest` and `kBest` as searches, for `runAsync` or `createStepper` to drive to the same answers. */
export const questions: {
  readonly explore: typeof exploreSearch;
  readonly allBest: typeof allBestSearch;
  readonly kBest: typeof kBestSearch;
} = { explore: exploreSearch, allBest: allBestSearch, kBest: kBestSearch };
