import type { Warning } from '../warning.ts';
import type { PictureFile } from './files.ts';

/** A picture that the shop has, or a blank `url` for a colour alone. */
export interface Stored {
  kind: 'stored';
  url: string;
  /** Its dominant colour, where it may be needed. */
  color?: string;
}

/** A picture that is still to be encoded. Those with one digest are one object. */
export interface Pending {
  kind: 'pending';
  digest: string;
  name: string;
  from: PictureFile | URL;
}

export interface Absent {
  kind: 'absent';
  cause?: Warning;
}

export type Found = Stored | Pending | Absent;

/** A picture that a product should have. */
export interface Wish {
  row: number;
  /** Its address or its file's name, for the remarks. */
  name: string;
  /** The colour that the sheet gives it. */
  color?: string | undefined;
  found: Found;
}

export interface Wishes {
  list: Wish[];
  /** The sheet itself lists the colours that the product is sold in. */
  areColors: boolean;
}

/** Absent for a reason that is said once, in a note. */
export const NOTED: Absent = { kind: 'absent' };

export function absent(cause: Warning): Absent {
  return { kind: 'absent', cause };
}
