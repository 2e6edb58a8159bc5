import { readingMessages } from '#domain/messages/import-reading.ts';
import { toDinars, type Millimes } from '#domain/money.ts';
import { MAX_PROMOTION } from '#domain/product-limits.ts';
import type { ListedArticle } from '../listed.ts';
import type { Sheet } from './sheet.ts';

const messages = readingMessages.sale;

type Meaning = 'percent' | 'price';

interface Bare {
  article: ListedArticle;
  text: string;
  amount: Millimes;
}

const HIGHEST_USUAL_PERCENT = 70;

/** Read as a price, it would be more than half off. */
const isFarBelow = ({ article: { price = 0 }, amount }: Bare): boolean => amount * 2 < price;

const isUsualPercent = ({ amount }: Bare): boolean =>
  toDinars(amount) % 5 === 0 && toDinars(amount) <= HIGHEST_USUAL_PERCENT;

const looksLikeAPrice = (bare: Bare): boolean =>
  !isFarBelow(bare) && !isUsualPercent(bare) && bare.amount <= (bare.article.price ?? 0);

/** The one thing that a number can be, whatever the other rows hold. */
function provenMeaning(bare: Bare): Meaning | undefined {
  const { article, amount, text } = bare;
  const number = toDinars(amount);
  if (number > MAX_PROMOTION || /[.,]\d{3}$/.test(text)) return 'price';
  if (Number.isInteger(number)) return amount > (article.price ?? Infinity) ? 'percent' : undefined;
  if (!isFarBelow(bare)) return number < 1 && article.price === undefined ? undefined : 'price';
  return number < 1 ? 'percent' : undefined;
}

/**
 * Under `Promo`, `15` may be a percent or a price. Such a number is first read as a price, and settled
 * once the whole column is known.
 */
export class PromoColumn {
  readonly #bare: Bare[] = [];
  readonly #proven = new Set<Meaning>();
  #hasFarBelow = false;
  #hasOddNumber = false;

  add(article: ListedArticle, text: string, isInDinars: boolean): void {
    const { sale = 'none' } = article;
    if (sale === 'none' || 'off' in sale) return;
    if ('percent' in sale || isInDinars) {
      this.#proven.add('percent' in sale ? 'percent' : 'price');
      return;
    }
    const bare = { article, text, amount: sale.price };
    this.#bare.push(bare);
    const meaning = provenMeaning(bare);
    if (meaning) this.#proven.add(meaning);
    this.#hasFarBelow ||= isFarBelow(bare);
    this.#hasOddNumber ||= !isUsualPercent(bare) && article.price !== undefined;
  }

  #meaningOf(bare: Bare): { meaning?: Meaning; isGuess: boolean } {
    if (this.#proven.size === 2) {
      const isPrice = provenMeaning(bare) === 'price';
      if (isPrice) return { meaning: 'price', isGuess: false };
      return {
        meaning: isFarBelow(bare) && isUsualPercent(bare) ? 'percent' : undefined,
        isGuess: true,
      };
    }
    const [proven] = this.#proven;
    if (proven) {
      const isOdd =
        proven === 'price' ? isFarBelow(bare) && isUsualPercent(bare) : looksLikeAPrice(bare);
      return { meaning: proven, isGuess: isOdd };
    }
    if (this.#hasFarBelow) return { meaning: 'percent', isGuess: looksLikeAPrice(bare) };
    return { meaning: this.#hasOddNumber ? 'price' : 'percent', isGuess: true };
  }

  /** Gives each bare number its meaning, one at a time, and yields its row when that refuses it. */
  *settle(sheet: Sheet): Generator<number | undefined> {
    const header = sheet.header('sale');
    for (const bare of this.#bare) {
      const { article, text, amount } = bare;
      const { meaning, isGuess } = this.#meaningOf(bare);
      if (meaning === 'percent' && toDinars(amount) < 1) {
        article.sale = { percent: amount / 10 };
        sheet.warn(
          article.row,
          header,
          messages.fraction(text, (amount / 10).toLocaleString('fr')),
        );
      } else if (meaning) {
        if (meaning === 'percent') article.sale = { percent: toDinars(amount) };
        const message = meaning === 'percent' ? messages.takenAsPercent : messages.takenAsPrice;
        if (isGuess) sheet.warn(article.row, header, message(text));
      } else sheet.refuse(article.row, header, messages.unclear(text));
      yield meaning ? undefined : article.row;
    }
  }
}
