import { readingMessages } from '#domain/messages/import-reading.ts';
import { fold } from '#domain/shared/text.ts';
import type { Breathe } from '#server/platform/pace.ts';
import { parentAlias } from '../aliases.ts';
import { warning } from '../warning.ts';
import { hasArticle, type Family, type Line } from './line.ts';
import type { Sheet } from './sheet.ts';

const messages = readingMessages.row;

function codeOf({ article: { sku, barcode } }: Line): string | undefined {
  if (sku !== undefined) return `sku:${fold(sku)}`;
  return barcode === undefined ? undefined : `barcode:${barcode}`;
}

const sellsNothing = ({ article: { price, stock, barcode }, fault }: Line): boolean =>
  (price ?? stock ?? barcode ?? fault) === undefined;

const isNamelessSize = (line: Line | undefined): boolean =>
  line?.article.size !== undefined && line.product.name === undefined && line.fault !== 'product';

/** Gathers the rows that have no parent and no identifier, as most sheets made by hand do. */
export class Namesakes {
  readonly families: Family[] = [];
  readonly #sheet: Sheet;
  readonly #parentRows: Map<number, number>;
  /** The products of one name that have sizes. */
  readonly #sized = new Map<string, Family[]>();
  /** By name and size: how many products have it, and the first line that does. */
  readonly #uses = new Map<string, { count: number; first: Line; family: Family }>();
  /** By name, size and code, for all but that first line. */
  readonly #byCode = new Map<string, Family>();

  constructor(sheet: Sheet, parentRows: Map<number, number>) {
    this.#sheet = sheet;
    this.#parentRows = parentRows;
  }

  /** A size that is added to our export, with no identifier, goes to the product of its name. */
  know(family: Family): void {
    const name = family.lines[0]?.product.name;
    if (name !== undefined && !this.#sized.has(fold(name))) this.#sized.set(fold(name), [family]);
  }

  #start(): Family {
    const family = { lines: [], aliases: [] };
    this.families.push(family);
    return family;
  }

  #sizedAt(name: string, rank: number): Family {
    const namesakes = this.#sized.get(name) ?? [];
    this.#sized.set(name, namesakes);
    return (namesakes[Math.min(rank, namesakes.length)] ??= this.#start());
  }

  /** A name and size that come again under another code are another product's. */
  #familyOf(line: Line, name: string): Family {
    const { size } = line.article;
    const key = `${name}\n${fold(size ?? '')}`;
    const at = (rank: number): Family =>
      size === undefined ? this.#start() : this.#sizedAt(name, rank);
    const use = this.#uses.get(key);
    if (!use) {
      const family = at(0);
      this.#uses.set(key, { count: 1, first: line, family });
      return family;
    }
    const [code, firstCode] = [codeOf(line), codeOf(use.first)];
    if (code === firstCode) return use.family;
    const family = this.#byCode.get(`${key}\n${code ?? ''}`) ?? at(use.count++);
    this.#byCode.set(`${key}\n${code ?? ''}`, family);
    return family;
  }

  #placeNamed(line: Line, name: string, sizedRow?: number, next?: Line): Family | undefined {
    const { row, article, loneText, fault } = line;
    if (article.size === undefined) {
      if (sellsNothing(line) && (sizedRow !== undefined || isNamelessSize(next))) {
        const namesakes = this.#sized.get(name) ?? [];
        const family = this.#sizedAt(name, namesakes[0]?.parent ? namesakes.length : 0);
        family.parent = line;
        if (article.sku !== undefined) family.aliases.push(parentAlias(fold(article.sku)));
        return family;
      }
      if (loneText !== undefined) {
        this.#sheet.warn(row, '', warning(messages, 'title', loneText));
        return undefined;
      }
      if (sizedRow !== undefined && codeOf(line) === undefined && !fault) {
        this.#sheet.refuse(row, this.#sheet.header('size'), messages.sizeMissing(sizedRow));
        return undefined;
      }
    }
    const family = this.#familyOf(line, name);
    family.lines.push(line);
    return family;
  }

  /** It answers the product that the next row may continue. */
  #placeNameless(line: Line, above: Family | undefined): Family | undefined {
    const { row, loneText, fault } = line;
    const head = above?.parent ?? above?.lines[0];
    const hasSizes =
      head !== undefined && (head === above?.parent || head.article.size !== undefined);
    const isPictures = line.pictures.length > 0 && !hasArticle(line);
    if (above && head && (isNamelessSize(line) ? hasSizes : isPictures)) {
      above.lines.push(line);
      this.#parentRows.set(row, head.row);
      return above;
    }
    // A lone word is a title, and a lone code a product of which nothing is said.
    if (loneText !== undefined && !fault && /^\D+$|\p{L}.*\s/u.test(loneText))
      this.#sheet.warn(row, '', warning(messages, 'title', loneText));
    else if (codeOf(line) !== undefined || fault) {
      const family = this.#start();
      family.lines.push(line);
      // Its name may be what was refused.
      if (fault === 'product') return family;
    } else {
      const cause =
        head && isNamelessSize(line) ? messages.unclearProduct(head.row) : messages.nameless;
      this.#sheet.refuse(row, this.#sheet.header('name', 'sku', 'barcode'), cause);
    }
    return isNamelessSize(line) ? above : undefined;
  }

  /** A gap in `lines` is a row that belongs elsewhere: no row continues across it. */
  async gather(lines: readonly (Line | undefined)[], breathe: Breathe): Promise<void> {
    const names: (string | undefined)[] = [];
    const sizedRows = new Map<string, number>();
    for (const line of lines) {
      const name = line?.product.name === undefined ? undefined : fold(line.product.name);
      names.push(name);
      if (name !== undefined && line?.article.size !== undefined) sizedRows.set(name, line.row);
      await breathe();
    }
    let above: Family | undefined;
    for (const [at, line] of lines.entries()) {
      const name = names[at];
      if (!line) above = undefined;
      else if (name === undefined) above = this.#placeNameless(line, above);
      else above = this.#placeNamed(line, name, sizedRows.get(name), lines[at + 1]);
      await breathe();
    }
  }
}
