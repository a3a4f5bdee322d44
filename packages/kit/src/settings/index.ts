// This entry imports nothing else, so that a front end can list a puzzle's settings without loading the puzzle.

export type { Setting, Settings, SettingValues } from "./table.js";
export {
  commonSettings,
  conflictsOf,
  flagOf,
  kebabCase,
  labelOf,
  limitSettingsOf,
  seriesSeed,
} from "./table.js";
export { formatSetting, parsePair, parseSetting } from "./text.js";
