import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** The environment of a user's own terminal, without what npm and pnpm add for a script. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|PNPM_|INIT_CWD|NODE_PATH|NODE_ENV|TURBO_)/.test(name),
  ),
);

/** Runs a program, and gives its standard output. A failure carries all that it printed. */
export async function sh(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    const env = { ...userEnv, NO_COLOR: "1", FORCE_COLOR: undefined };
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}
