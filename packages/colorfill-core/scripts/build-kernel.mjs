// Writes the kernel as a module for the bundler to inline. With --debug, profiles show the functions' names.
import { mkdirSync, writeFileSync } from "node:fs";
import { compileKernel } from "./compile-kernel.mjs";

const folder = new URL("../src/solver/kernel/generated/", import.meta.url);
const base64 = await compileKernel({ flags: process.argv.slice(2) });
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("binary.ts", folder), `export const KERNEL_BASE64: string = "${base64}";\n`);
