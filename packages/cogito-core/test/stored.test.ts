import { testStoredFormats } from "../../../scripts/stored-formats.js";
import * as core from "../src/index.js";

testStoredFormats(core, new URL("./fixtures/", import.meta.url));
