import { Failure } from '#domain/failure.ts';
import { cliMessages } from '#domain/messages/cli.ts';
import { Mistake } from './mistake.ts';

/** Whatever a command threw, in French. */
export function explain(error: unknown): string {
  if (error instanceof Mistake || error instanceof Failure) return error.message;
  return cliMessages.failed(error instanceof Error ? error.message : String(error));
}
