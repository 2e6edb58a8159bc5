import type { ImportAnswers } from '#api/schema.d.ts';
import { MAX_PROMOTION } from '#domain/catalogue/product-limits.ts';
import type { ImportField, ImportMapping } from '#domain/exchange/import-fields.ts';
import { importQuestionMessages } from '#domain/messages/import-questions.ts';
import { readingMessages } from '#domain/messages/import-reading.ts';
import { toDinars, type Millimes } from '#domain/shared/money.ts';
import { parseAmount } from '#domain/shared/typed-numbers.ts';
import type { ListedArticle, Sale } from '../listed.ts';
import type { Sheet } from './sheet.ts';

type Meaning = NonNullable<ImportAnswers['promo']>;

interface Figure {
  article: ListedArticle;
  text: string;
  /** As written. */
  number: number;
  /** What it comes to in dinars, if it is money. */
  amount: Millimes;
  /** It or its header names a currency, so it is no percent. */
  isMoney: boolean;
}

const HIGHEST_USUAL_PERCENT = 70;
export const WITH_MILLIMES = /[.,]\d{3}$/;

/** Read as a price, it would be more than half off. */
const isFarBelow = ({ article: { price = 0 }, amount }: Figure): boolean => amount * 2 < price;

const isUsualPercent = ({ number }: Figure): boolean =>
  number % 5 === 0 && number <= HIGHEST_USUAL_PERCENT;

const looksLikeAPrice = (figure: Figure): boolean =>
  !isFarBelow(figure) && !isUsualPercent(figure) && figure.amount <= (figure.article.price ?? 0);

const cannotBePercent = ({ isMoney, number, text }: Figure): boolean =>
  isMoney || number > MAX_PROMOTION || WITH_MILLIMES.test(text);

/** The one thing that a number can be, whatever the other rows hold. */
function provenMeaning(figure: Figure): Meaning | undefined {
  const { article, amount, number } = figure;
  if (cannotBePercent(figure)) return 'price';
  if (Number.isInteger(number)) return amount > (article.price ?? Infinity) ? 'percent' : undefined;
  return isFarBelow(figure) || number < 1 ? undefined : 'price';
}

function possibleMeanings(figure: Figure): Meaning[] {
  if (cannotBePercent(figure)) return ['price', 'amount'];
  return ['percent', ...(figure.number < 1 ? (['fraction'] as const) : []), 'price', 'amount'];
}

export const percentOfFraction = (fraction: number): number =>
  Number((fraction * 100).toPrecision(12));

function saleOf(figure: Figure, meaning: Meaning): Sale | undefined {
  const { amount, number } = figure;
  if (meaning === 'price') return { price: amount };
  if (meaning === 'amount') return { off: amount };
  if (cannotBePercent(figure)) return undefined;
  return { percent: meaning === 'fraction' && number < 1 ? percentOfFraction(number) : number };
}

const MEANINGS: Partial<Record<ImportField, Meaning>> = {
  salePercent: 'percent',
  salePrice: 'price',
  saleAmount: 'amount',
};

/**
 * What a `Promo` column held in an earlier file does not tell what it holds in this one. So it is read
 * as undecided again, and the owner is asked unless it plainly has its former meaning.
 */
export function reopenPromo(
  remembered: ImportMapping,
  guessed: ImportMapping,
): { mapping: ImportMapping; former?: Meaning } {
  const promo = guessed.find(({ field }) => field === 'sale');
  const chosen = remembered.find(({ index }) => index === promo?.index);
  const former = chosen && MEANINGS[chosen.field];
  if (!promo || !former || remembered.some(({ field }) => field === 'sale'))
    return { mapping: remembered };
  return { mapping: remembered.map((column) => (column === chosen ? promo : column)), former };
}

/**
 * Under `Promo`, `15` may be a percent, a price or a sum to take off. Such a number is first read as a
 * price, and settled once the whole column is known, or else by the owner.
 */
export class PromoColumn {
  readonly #figures: Figure[] = [];
  readonly #proven = new Set<Meaning>();
  readonly #former: Meaning | undefined;
  #hasFarBelow = false;
  #areAllUsualPercents = true;

  constructor(former?: Meaning) {
    this.#former = former;
  }

  add(article: ListedArticle, text: string, isMoney: boolean): void {
    const { sale = 'none' } = article;
    if (sale === 'none' || 'off' in sale) return;
    if ('percent' in sale) {
      this.#proven.add('percent');
      return;
    }
    const number = toDinars(parseAmount(text) ?? sale.price);
    const figure = { article, text, number, amount: sale.price, isMoney };
    this.#figures.push(figure);
    const meaning = provenMeaning(figure);
    if (meaning) this.#proven.add(meaning);
    this.#hasFarBelow ||= isFarBelow(figure);
    this.#areAllUsualPercents &&= isUsualPercent(figure);
  }

  /** `undefined` where it would only be a guess. */
  #evidentMeaning(figure: Figure): Meaning | undefined {
    const own = provenMeaning(figure);
    // Among sale prices, one that is above its price is as likely a slip.
    if (own === 'percent') return this.#proven.has('price') ? undefined : own;
    if (own === 'price' || (this.#proven.has('price') && !this.#proven.has('percent')))
      return isFarBelow(figure) ? undefined : 'price';
    if (this.#proven.has('price') || figure.number < 1 || looksLikeAPrice(figure)) return undefined;
    const looksLikePercents = this.#hasFarBelow && this.#areAllUsualPercents;
    return this.#proven.has('percent') || looksLikePercents ? 'percent' : undefined;
  }

  /** Gives each number its meaning, one at a time, and yields its row when that refuses it. */
  *settle(sheet: Sheet): Generator<number | undefined> {
    const column = sheet.header('sale');
    for (const figure of this.#figures) {
      const { article, text } = figure;
      const { row } = article;
      const evident = this.#evidentMeaning(figure);
      if (!evident || evident !== (this.#former ?? evident)) {
        const doubt = importQuestionMessages.doubts.promo(text);
        sheet.questions.ask('promo', { row, column, doubt, among: possibleMeanings(figure) });
      }
      const answer = sheet.questions.answers.promo;
      const sale = (answer && saleOf(figure, answer)) ?? (evident && saleOf(figure, evident));
      if (sale) article.sale = sale;
      else sheet.refuse(row, column, readingMessages.sale.unclear(text));
      yield sale ? undefined : row;
    }
  }
}
