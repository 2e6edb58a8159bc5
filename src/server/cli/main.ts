import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '#domain/failure.ts';
import { cliMessages } from '#domain/messages/cli.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { Mistake } from './mistake.ts';
import { readArguments, type OptionName, type Options } from './options.ts';

interface Command {
  options: OptionName[];
  /** Loaded on demand, so that a native module that will not load is one more plain line. */
  load: () => Promise<(options: Options) => Promise<void>>;
}

const COMMANDS = new Map<string, Command>([
  [
    'serve',
    {
      options: [
        'data',
        'port',
        'host',
        'no-demo',
        'no-rate-limits',
        'trust-proxy',
        'public-url',
        'log-level',
      ],
      load: async () => (await import('./serve.ts')).serve,
    },
  ],
  [
    'create-admin',
    {
      options: ['data', 'email', 'name'],
      load: async () => (await import('./create-admin.ts')).createAdmin,
    },
  ],
]);

function readVersion(): string {
  const manifest = readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function run(args: string[]): Promise<void> {
  const { words, options } = readArguments(args);
  const [name, extra] = words;
  const wantsHelp = options.has('help') || name === 'help';
  if (wantsHelp || options.has('version')) {
    console.log(wantsHelp ? cliMessages.help : readVersion());
    return;
  }

  if (name === undefined) throw new Mistake(cliMessages.commandRequired);
  const command = COMMANDS.get(name);
  if (!command) throw new Mistake(cliMessages.unknownCommand(name));
  if (extra !== undefined) throw new Mistake(cliMessages.unexpectedArgument(extra));
  const foreign = [...options.keys()].find((option) => !command.options.includes(option));
  if (foreign) throw new Mistake(cliMessages.unknownOption(`--${foreign}`));

  const perform = await command.load();
  await perform(options);
}

function explain(error: unknown): string {
  if (error instanceof Mistake || error instanceof Failure) return error.message;
  return cliMessages.failed(error instanceof Error ? error.message : String(error));
}

await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(explain(error).replace(/\s*\n\s*/g, ' '));
  process.exitCode = 1;
});
