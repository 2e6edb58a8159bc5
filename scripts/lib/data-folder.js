import { resolve } from 'node:path';

/**
 * npm runs scripts from the project's root, but a relative data folder means what it meant where
 * the command was typed.
 * @param {string[]} args The arguments of `serve`.
 * @param {NodeJS.ProcessEnv} env
 * @returns {{ args: string[], env: NodeJS.ProcessEnv }} The same, with the folder made absolute.
 */
export function anchorDataFolder(args, env) {
  // A missing value is left for `serve` to refuse.
  const anchor = (path) => (/^(-|$)/.test(path) ? path : resolve(env.INIT_CWD ?? '.', path));
  return {
    args: args.map((arg, index) => {
      if (args[index - 1] === '--data') return anchor(arg);
      return arg.startsWith('--data=') ? `--data=${anchor(arg.slice('--data='.length))}` : arg;
    }),
    env: env.ANIMALERIE_DATA ? { ...env, ANIMALERIE_DATA: anchor(env.ANIMALERIE_DATA) } : env,
  };
}
