import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { nodeVersionProblem } from './node-version.js';
import { packageJson, root } from './project.js';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Runs a program from the project's root, and hands it the signals that stop this process.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>} Its exit code, as a shell would give it.
 */
export async function run(command, args, options) {
  const child = spawn(command, args, { cwd: root, stdio: 'inherit', ...options });
  const forward = (signal) => child.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  try {
    const [code, signal] = await once(child, 'close');
    return code ?? 128 + constants.signals[signal];
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  }
}

/**
 * Runs npm, and throws when it fails.
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function npm(args, options) {
  // On Windows `npm` is a batch file that only a shell can start, so its script is preferred.
  const script = process.env.npm_execpath;
  const code = script?.endsWith('npm-cli.js')
    ? await run(process.execPath, [script, ...args], options)
    : await run('npm', args, { shell: process.platform === 'win32', ...options });
  if (code !== 0) throw new Error(`La commande « npm ${args[0]} » a échoué (voir plus haut).`);
}

/**
 * npm hands a signal to the shell that runs the script, and some shells (Debian's) die of it
 * without passing it on. Losing that parent is therefore taken as the signal.
 */
function stopWhenOrphaned() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}

/**
 * Runs the body of an npm script. A failure gives one plain line and a non-zero exit.
 * @param {() => Promise<void>} body
 * @returns {Promise<void>}
 */
export async function main(body) {
  try {
    const problem = nodeVersionProblem(process.versions.node, packageJson.engines.node);
    if (problem) throw new Error(problem);
    if (process.env.npm_lifecycle_event) stopWhenOrphaned();
    await body();
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
