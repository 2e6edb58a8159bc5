import * as french from '#domain/texts/fr/server.ts';
import { word } from '#domain/texts/texts.ts';

/** The same findings, with each phrase in them worded in French. */
export function inFrench(found) {
  if (typeof found !== 'object' || found === null) return found;
  if ('code' in found && 'values' in found) return word(found, french);
  if (Array.isArray(found)) return found.map(inFrench);
  return Object.fromEntries(Object.entries(found).map(([key, part]) => [key, inFrench(part)]));
}
