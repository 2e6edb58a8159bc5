import { cliMessages } from '#domain/messages/cli.ts';
import { Failure } from '#domain/shared/failure.ts';
import { Mistake } from '#server/platform/mistake.ts';

/** npm did not run the addon's install script, or ran it for another version of Node. */
const SQLITE_NOT_BUILT = /Could not locate the bindings file|NODE_MODULE_VERSION/;

/** Whatever a command threw, in French. */
export function explain(error: unknown): string {
  if (error instanceof Mistake || error instanceof Failure) return error.message;
  const cause = error instanceof Error ? error.message : String(error);
  return SQLITE_NOT_BUILT.test(cause) ? cliMessages.sqliteNotBuilt : cliMessages.failed(cause);
}
