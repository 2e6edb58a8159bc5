import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { CleanProduct } from '#domain/product-input.ts';
import { LONE_SIZE } from '#domain/product.ts';
import type { Value } from '#server/sheets/table.ts';
import { writeSheet, type SheetFormat } from '#server/sheets/write.ts';
import { variedProduct } from '../api/products.ts';
import { Random } from '../api/random.ts';

const PICTURES = Array.from({ length: 9 }, (_, at) => `/uploads/${at}.webp`);

interface Article {
  product: CleanProduct;
  name: string;
  position: number;
  /** From 0. */
  row: number;
}

function* articles(count: number): Generator<Article> {
  const random = new Random(1);
  for (let row = 0, number = 0; row < count; number += 1) {
    const product = variedProduct(random, number, PICTURES);
    const name = `${product.name} n° ${number}`;
    for (let position = 0; position < product.sizes.length && row < count; position += 1) {
      yield { product, name, position, row: row++ };
    }
  }
}

const skuOf = ({ row }: Article): string => `IMP-${String(row).padStart(6, '0')}`;
const priceOf = ({ product, position }: Article): number => product.sizes[position]?.price ?? 0;

const COLUMNS = {
  catalogue: {
    Nom: ({ name }) => name,
    Taille: ({ product, position }) => product.sizes[position]?.name.replace(LONE_SIZE, '') ?? '',
    Référence: skuOf,
    'Code-barres': ({ row }) => String(6_190_000_000_000 + ((row * 7919) % 1_000_003)),
    Prix: (article) => ({ amount: priceOf(article) }),
    Stock: ({ row }) => row % 61,
    Catégories: ({ product }) => product.category.join(', '),
    Description: ({ product, position }) => (position === 0 ? product.description : null),
  },
  prices: {
    Référence: skuOf,
    Prix: (article) => ({ amount: priceOf(article) + 500 }),
  },
} satisfies Record<string, Record<string, (article: Article) => Value>>;

/** A catalogue with a row for each size, or new prices for all of it. */
export async function writeBenchSheet(
  folder: string,
  kind: keyof typeof COLUMNS,
  format: SheetFormat,
  count: number,
): Promise<string> {
  const cells: ((article: Article) => Value)[] = Object.values(COLUMNS[kind]);
  function* rows(): Generator<Value[]> {
    for (const article of articles(count)) yield cells.map((cell) => cell(article));
  }
  const columns = Object.keys(COLUMNS[kind]).map((header) => ({ header }));
  const path = `${folder}/${kind}-${count}.${format}`;
  await pipeline(
    await writeSheet(format, { name: kind, columns, rows: rows() }),
    createWriteStream(path),
  );
  return path;
}
