import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The repository's folder. */
export const root = fileURLToPath(new URL("..", import.meta.url));

const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

const INSTALL =
  "pnpm install --frozen-lockfile --ignore-scripts --prod=false --loglevel=error --config.confirmModulesPurge=false";

/**
 * Runs a pnpm command with only Node installed, and ends this process if it fails.
 * Under npm, it first fetches the pinned pnpm and installs the dependencies. npx, unlike corepack, puts
 * pnpm on the PATH, where turbo looks for it.
 *
 * @param {string} command
 * @param {1 | 2} output Where its standard output goes.
 */
export function pnpm(command, output) {
  const line = isUnderPnpm()
    ? `pnpm ${command}`
    : `npx --yes --prefer-offline --package=${packageManager} -c "${INSTALL} && pnpm ${command}"`;
  const { status } = spawnSync(line, {
    cwd: root,
    shell: true,
    // Standard input is left alone: it may hold the boards for the command.
    stdio: ["ignore", output, "inherit"],
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {boolean} */
export function isUnderPnpm() {
  return process.env.npm_config_user_agent?.startsWith("pnpm/") ?? false;
}
