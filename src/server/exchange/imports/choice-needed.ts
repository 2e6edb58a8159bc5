import type { ImportQuestion } from '#api/schema.d.ts';

/** A file cannot be previewed, let alone applied, while a question that it raises is open. */
export class ChoiceNeeded extends Error {
  /** With those that are answered. */
  readonly asked: ImportQuestion[];
  readonly open: ImportQuestion[];

  constructor(asked: ImportQuestion[], open: ImportQuestion[]) {
    super('The file raises a question that has no answer.');
    this.asked = asked;
    this.open = open;
  }
}
