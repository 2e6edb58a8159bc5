/** Something that the person at the keyboard can put right. Its message is all that they see. */
export class Mistake extends Error {}

/** The code of a system or database error, such as `EADDRINUSE`, or blank. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
