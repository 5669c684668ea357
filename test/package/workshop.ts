// Scratch folders in which npm runs as it would for a user, with no trace of this checkout.
import { exec } from "node:child_process";
import { cpSync, mkdirSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { promisify } from "node:util";
import { PACKAGE_ROOT } from "../../board/package-root.js";

const NOT_COMMITTED = ["node_modules", "dist", "out", "coverage", ".git"];

export function userEnvironment(scratch: string) {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_local_prefix)|VITEST|NODE_|GIT_|TMUX)/i.test(name),
  );
  const path = process.env.PATH!.split(delimiter).filter((folder) => !/node_modules/.test(folder));
  return {
    ...Object.fromEntries(inherited),
    PATH: path.join(delimiter),
    XDG_STATE_HOME: join(scratch, "state"),
    NO_COLOR: "1",
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    npm_config_fund: "false",
    // So that npx never fetches what is not installed.
    npm_config_yes: "false",
  };
}

/** Makes a folder, and returns a function that runs a command there and gives its output. */
export function shellIn(scratch: string, name: string) {
  const cwd = join(scratch, name);
  mkdirSync(cwd, { recursive: true });
  const options = { cwd, env: userEnvironment(scratch), timeout: 600_000 };
  return (command: string) =>
    promisify(exec)(command, options).then(
      ({ stdout }) => stdout,
      ({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)),
    );
}

/** A repository of the checkout's files as they are now, committed or not. */
export async function copyRepository(scratch: string, name: string) {
  cpSync(PACKAGE_ROOT, join(scratch, name), {
    recursive: true,
    filter: (path) => !NOT_COMMITTED.includes(relative(PACKAGE_ROOT, path)),
  });
  const run = shellIn(scratch, name);
  const settings = "-c user.name=test -c user.email=test@localhost -c commit.gpgsign=false";
  await run(`git init -q && git add -A && git ${settings} commit -q --no-verify -m test`);
  return run;
}
