// Trusted publishing wants each package to name the repository that publishes it. Only the workflow knows which.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
if (!server || !name) throw new Error("GITHUB_SERVER_URL and GITHUB_REPOSITORY must name the repository.");

for (const directory of [...readdirSync("packages").map((each) => `packages/${each}`), "apps/cli"]) {
  const file = `${directory}/package.json`;
  const repository = { type: "git", url: `git+${server}/${name}.git`, directory };
  const manifest = { ...JSON.parse(readFileSync(file, "utf8")), repository };
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
}
