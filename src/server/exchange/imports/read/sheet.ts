import type { ImportAnswers } from '#api/schema.d.ts';
import type { ImportField, ImportMapping } from '#domain/exchange/import-fields.ts';
import type { Cell, Row } from '#server/platform/sheets/rows.ts';
import type { Listing, Remarks } from '../listed.ts';
import type { Warning } from '../warning.ts';
import { Copies } from './copies.ts';
import { DIALECTS, type Dialect } from './dialects.ts';
import type { CatalogueFile } from './open.ts';
import type { Source } from './platforms.ts';
import { Questions } from './questions.ts';
import type { Outcome } from './values.ts';

export interface MappedColumn {
  index: number;
  /** Its letters, when it has none. */
  header: string;
}

/** What people type for "nothing". */
const PLACEHOLDER = /^(?:[-–—]+|null)$/i;
/** It is nothing too, but a price or a stock that is unknown deserves an error. */
const UNKNOWN = /^(?:n\/a|n\.c\.?)$/i;
const LOOSE_ACCENT = /[\u0300-\u036f]/;

/** A file seen through a mapping, and the remarks made while reading it. */
export class Sheet {
  readonly file: CatalogueFile;
  readonly mapping: ImportMapping;
  readonly source: Source;
  /** Another shop's software wrote it, and no person. */
  readonly isPlatform: boolean;
  readonly dialect: Dialect;
  readonly remarks: Remarks = { errors: [], warnings: [], notes: [] };
  readonly questions: Questions;
  readonly copies = new Copies();
  readonly #columns = new Map<ImportField, MappedColumn[]>();
  readonly #fields: Map<number, ImportField>;
  readonly #said = new Set<string>();

  constructor(file: CatalogueFile, mapping: ImportMapping, answers: ImportAnswers = {}) {
    this.questions = new Questions(answers);
    this.file = file;
    this.mapping = mapping;
    this.#fields = new Map(mapping.map(({ index, field }) => [index, field]));
    this.source = file.source;
    this.isPlatform = file.source !== 'plain' && file.source !== 'animalerie';
    this.dialect = DIALECTS[file.source];
    // A platform's headers sort as they rank, wherever they stand: `Option1` then `Option2`, `EAN` then `UPC`.
    const ranked = this.isPlatform
      ? file.columns.toSorted((a, b) => a.header.localeCompare(b.header, 'en', { numeric: true }))
      : file.columns;
    for (const { index, letters, header } of ranked) {
      const field = this.#fields.get(index);
      if (field)
        this.#columns.set(field, [...this.columns(field), { index, header: header || letters }]);
    }
  }

  columns(field: ImportField): readonly MappedColumn[] {
    return this.#columns.get(field) ?? [];
  }

  isMapped(index: number): boolean {
    return this.#fields.has(index);
  }

  has(field: ImportField): boolean {
    return this.#columns.has(field);
  }

  /** The header of the first of these fields that is mapped. */
  header(...fields: ImportField[]): string {
    return fields.flatMap((field) => this.columns(field))[0]?.header ?? '';
  }

  headers(): Listing['headers'] {
    return Object.fromEntries(
      [...this.#columns.keys()].map((field) => [field, this.header(field)]),
    );
  }

  cellAt({ cells }: Row, { index }: MappedColumn): Cell | undefined {
    const cell = cells.get(index);
    if (!cell || this.source === 'animalerie') return cell;
    // A Mac may write an accent apart from its letter.
    if (LOOSE_ACCENT.test(cell.text)) return { ...cell, text: cell.text.normalize('NFC') };
    if (cell.text.length > 4) return cell;
    const isFigure = ['price', 'stock', 'locationStock'].includes(this.#fields.get(index) ?? '');
    return PLACEHOLDER.test(cell.text) || (UNKNOWN.test(cell.text) && !isFigure) ? undefined : cell;
  }

  cell(row: Row, field: ImportField): Cell | undefined {
    const [column] = this.columns(field);
    return column && this.cellAt(row, column);
  }

  /** A cause may come from the sheet reader, which words it as the end of a sentence. */
  refuse(row: number, column: string, cause: string): void {
    const message = cause.charAt(0).toUpperCase() + cause.slice(1);
    this.remarks.errors.push({ row, column, message });
  }

  warn(row: number, column: string, warning: Warning): void {
    this.remarks.warnings.push({ row, column, ...warning });
  }

  /** True at the first call for a subject, so that what holds for a whole column is said once. */
  isFirstMention(subject: string): boolean {
    return this.#said.size < this.#said.add(subject).size;
  }

  /** The value of an outcome. Its cause or caution goes to the remarks. */
  accept<Value>(row: number, column: string, outcome: Outcome<Value>): Value | undefined {
    if ('cause' in outcome) {
      this.refuse(row, column, outcome.cause);
      return undefined;
    }
    if (outcome.caution !== undefined) this.warn(row, column, outcome.caution);
    return outcome.value;
  }

  readColumn<Value>(
    row: Row,
    column: MappedColumn | undefined,
    read: (cell: Cell) => Outcome<Value>,
  ): Value | undefined {
    const cell = column && this.cellAt(row, column);
    return cell && this.accept(row.number, column.header, read(cell));
  }

  /** `undefined` for a blank cell, and for a faulty one, which refuses the row. */
  read<Value>(
    row: Row,
    field: ImportField,
    read: (cell: Cell) => Outcome<Value>,
  ): Value | undefined {
    return this.readColumn(row, this.#columns.get(field)?.[0], read);
  }

  /** The values of a field that several columns may fill. */
  readAll<Value>(row: Row, field: ImportField, read: (cell: Cell) => Outcome<Value>): Value[] {
    return this.columns(field)
      .map((column) => this.readColumn(row, column, read))
      .filter((value) => value !== undefined);
  }
}
