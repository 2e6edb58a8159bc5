// A record that people edit answers a `version`, and a write sends back the one that its author saw.
import { parseWhole, type Typed } from '#domain/shared/typed-numbers.ts';
import { phrase, type Wording } from '#domain/texts/texts.ts';
import { digestOf } from '../ids.ts';
import { conflict, invalid } from './refusals.ts';

/** The version of a small record, drawn from its content, so that no writer has to remember it. */
export function versionOfContent(content: unknown): number {
  return parseInt(digestOf(JSON.stringify(content)).slice(0, 12), 16);
}

/** A write that sends no version was made from no view, so it is never outdated. */
export function isOutdated(sent: Typed | undefined, current: number): boolean {
  if (sent === undefined) return false;
  const seen = parseWhole(sent, 0, Number.MAX_SAFE_INTEGER);
  if (seen === undefined) throw invalid({ version: phrase('server.versionInvalid') });
  return seen !== current;
}

/** Call it in the write's transaction, before anything is changed. */
export function refuseIfOutdated(sent: Typed | undefined, current: number, message: Wording): void {
  if (isOutdated(sent, current)) throw conflict('outdated_version', message);
}
