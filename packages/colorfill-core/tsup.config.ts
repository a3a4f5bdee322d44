import { defineConfig } from "tsup";
import { core } from "../../tsup.base.ts";

export default defineConfig(core);
