import { codeOf } from '#server/platform/mistake.ts';

const DAMAGED = /^SQLITE_(?:NOTADB|CORRUPT)/;
const UNWRITABLE =
  /^(?:E(?:ACCES|PERM|ROFS|NOTDIR|EXIST|NOENT|NOSPC|DQUOT|FBIG|NAMETOOLONG)|SQLITE_(?:CANTOPEN|READONLY|FULL|IOERR))/;

export function isDamaged(error: unknown): boolean {
  return DAMAGED.test(codeOf(error));
}

export function isUnwritable(error: unknown): boolean {
  return UNWRITABLE.test(codeOf(error));
}
