// Prints how many tests passed and failed, from the reports that vitest left in each package.
import { existsSync, readdirSync, readFileSync } from "node:fs";

const within = (parent) => readdirSync(parent).map((name) => `${parent}/${name}`);
const reports = [...within("packages"), ...within("apps"), "checks"]
  .map((folder) => `${folder}/.reports/tests.json`)
  .filter((file) => existsSync(file))
  .map((file) => JSON.parse(readFileSync(file, "utf8")));
const total = (key) => reports.reduce((sum, report) => sum + report[key], 0);

process.stdout.write(`${total("numPassedTests")} ${total("numFailedTests")}\n`);
