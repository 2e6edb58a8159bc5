import { importPictureMessages as messages } from '#domain/messages/import-pictures.ts';
import { pacer, type Breathe } from '#server/platform/pace.ts';
import type { ShopData } from '#server/platform/shop.ts';
import type { ListedProduct, Listing } from '../listed.ts';
import type { Change, Plan, Watch } from '../plan.ts';
import { firstRow } from '../row-order.ts';
import { isPublicAddress, type AddressRule } from './address-rule.ts';
import type { PictureBox } from './box.ts';
import { matchByCode, type Claimant } from './by-code.ts';
import { indexByName } from './by-name.ts';
import type { PictureFile } from './files.ts';
import { Finder, NOT_SENT } from './finder.ts';
import { layPictures, type WishedPlan } from './lay.ts';
import { readMemory } from './memory.ts';
import { NOTED, type Wish, type Wishes } from './wishes.ts';

export interface PicturedPlan extends WishedPlan {
  /** To show and count, never to apply: a picture still to store stands there under its name. */
  preview: Plan;
  /** The web addresses that need a download, whether or not it is asked for. */
  linked: number;
}

interface Options extends Watch {
  listing: Listing;
  /** The admin asks for web addresses to be downloaded. */
  fetches: boolean;
  allows?: AddressRule;
}

type ListedByRow = Map<number, ListedProduct>;

const CODE_ALIAS = /^(?:sku|shopify):(.+)/s;

async function indexByRow({ products }: Listing, breathe: Breathe): Promise<ListedByRow> {
  const index: ListedByRow = new Map();
  for (const product of products) {
    for (const row of product.rows) index.set(row, product);
    await breathe();
  }
  return index;
}

function listedOf({ rows }: Change, index: ListedByRow): ListedProduct[] {
  return [...new Set(rows.flatMap((row) => index.get(row) ?? []))];
}

function* claimantsOf(
  index: ListedByRow,
  { products, refusedSkus = [] }: Listing,
  { changes, unchanged, errors }: Plan,
): Generator<Claimant<Change>> {
  for (const change of [...changes, ...unchanged]) {
    const { sizes, name } = change.after;
    const aliases = listedOf(change, index).flatMap((listed) => listed.aliases);
    const parents = aliases.flatMap((alias) => CODE_ALIAS.exec(alias)?.[1] ?? []);
    const codes = [...parents, ...sizes.map(({ sku }) => sku), ...sizes.map((s) => s.barcode)];
    yield { product: change, codes, name };
  }
  for (const sku of refusedSkus) yield { codes: [sku], name: '' };
  const refused = new Set(errors.map(({ row }) => row));
  for (const { articles, name = '' } of products) {
    const codes = articles.filter(({ row }) => refused.has(row)).map(({ sku = '' }) => sku);
    if (codes.length > 0) yield { codes, name };
  }
}

function* addressesOf({ products }: Listing): Generator<string> {
  for (const { pictures } of products) for (const { address } of pictures) yield address;
}

/** An address is quoted in remarks, and so without the password that it may hold. */
function withoutCredentials(address: string): string {
  return address.replace(/^([a-z]*:?\/\/)[^/]*@/i, '$1');
}

function pathsOf(files: readonly PictureFile[]): string[] {
  return files.map(({ path }) => path);
}

/** Works out the pictures that each product gains. It stores nothing, and fetches nothing. */
export async function matchPictures(
  { db }: ShopData,
  plan: Plan,
  box: PictureBox,
  { listing, fetches, onProgress, signal, allows = isPublicAddress }: Options,
): Promise<PicturedPlan> {
  const { sent, nearby } = box;
  const files = [...sent, ...nearby];
  const wishes = new Map<Change, Wishes>();
  const column = listing.headers.pictures ?? '';
  if (files.length + plan.pictures.size === 0)
    return { plan, wishes, column, preview: plan, linked: 0 };

  const breathe = pacer(signal);
  const index = await indexByRow(listing, breathe);
  const memory = await readMemory(db, breathe);
  const findByName = await indexByName(files, addressesOf(listing), breathe);
  const finder = new Finder({ db, memory, findByName, fetches, allows });
  let done = 0;
  const step = (): Promise<void> | undefined => {
    onProgress?.({ step: 'pictures', done: ++done });
    return breathe();
  };

  for (const [change, pictures] of plan.pictures) {
    const list: Wish[] = [];
    for (const picture of pictures) {
      const found = await finder.listed(picture, change.after.images);
      const { row, color, address } = picture;
      list.push({ row, color, name: withoutCredentials(address), found });
      await step();
    }
    const isSaid = listedOf(change, index).some(({ hasColors }) => hasColors);
    const colors = pictures.filter(({ color }) => isSaid || (change.after.hasColors && color));
    wishes.set(change, { list, areColors: colors.length > 1 });
  }

  const unnamed = files.filter((file) => !finder.named.has(file));
  const byCode = await matchByCode(db, unnamed, claimantsOf(index, listing, plan), breathe);
  for (const [change, gallery] of byCode.files) {
    const wished = wishes.get(change) ?? { list: [], areColors: false };
    for (const file of gallery) {
      const found = await finder.file(file);
      wished.list.push({ row: firstRow(change), name: file.path, found });
      await step();
    }
    wishes.set(change, wished);
  }

  const all = [...wishes.values()].flatMap(({ list }) => list);
  const linked = finder.linked.size;
  const isNoneSent = sent.length + finder.named.size + byCode.files.size === 0;
  const neverSent = isNoneSent ? all.filter(({ found }) => found === NOT_SENT) : [];
  for (const wish of neverSent) wish.found = NOTED;
  const explained = new Set([
    ...finder.named,
    ...byCode.shared,
    ...[...byCode.files.values()].flat(),
  ]);
  const unmatched = sent.filter((file) => !explained.has(file));
  const notes = [
    ...plan.notes,
    ...(neverSent.length > 0 ? [messages.notes.noneSent(neverSent.length)] : []),
    ...(linked > 0 && !fetches ? [messages.notes.linked(linked)] : []),
    ...(unmatched.length > 0 ? [messages.notes.unmatched(pathsOf(unmatched))] : []),
    ...(byCode.shared.length > 0 ? [messages.notes.shared(pathsOf(byCode.shared))] : []),
  ];

  const wished = { plan: { ...plan, notes }, wishes, column };
  const { plan: preview } = await layPictures(wished, new Map(), breathe);
  return { ...wished, preview, linked };
}
