import { posix } from 'node:path';
import { sheetMessages as messages } from '#domain/messages/sheets.ts';
import { tooLarge, wrongType } from './rows.ts';
import type { Archive, XmlListener } from './xlsx-archive.ts';
import type { DateSystem } from './xlsx-dates.ts';
import { readFormats, type NumberFormat } from './xlsx-formats.ts';
import { unescapeText } from './xlsx-text.ts';

export interface Workbook {
  /** Hidden ones aside. */
  sheets: { name: string; path: string }[];
  strings: string[];
  /** By style. */
  formats: NumberFormat[];
  dateSystem: DateSystem;
}

interface Link {
  id: string;
  type: string;
  path: string;
}

const MAX_SHEETS = 100;

async function linksOf(archive: Archive, owner: string): Promise<Link[]> {
  const { dir, base } = posix.parse(owner);
  const list = posix.join(dir, '_rels', `${base}.rels`);
  const links: Link[] = [];
  if (!archive.has(list)) return links;
  await archive.read(list, {
    open(tag, { Id = '', Type = '', Target = '' }) {
      if (tag !== 'Relationship') return;
      links.push({
        id: Id,
        type: posix.basename(Type),
        path: posix.resolve('/', dir, Target).slice(1),
      });
    },
  });
  return links;
}

/** Gathers the runs of a string, without their phonetic guides, or a cell's value. */
export function textGatherer(): Required<XmlListener> & { take: () => string } {
  let gathered = '';
  let isInText = false;
  let isInGuide = false;
  const follow = (isOpen: boolean) => (tag: string) => {
    if (tag === 't' || tag === 'v') isInText = isOpen;
    else if (tag === 'rPh') isInGuide = isOpen;
  };
  return {
    open: follow(true),
    close: follow(false),
    text(text) {
      if (isInText && !isInGuide) gathered += text;
    },
    take() {
      // A copy: V8 would keep the whole chunk of XML for as long as a slice of it lives.
      const text = unescapeText(Buffer.from(gathered).toString());
      gathered = '';
      return text;
    },
  };
}

async function readStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  const gatherer = textGatherer();
  await archive.read(path, {
    ...gatherer,
    close(tag) {
      if (tag === 'si') strings.push(gatherer.take());
      else gatherer.close(tag);
    },
  });
  return strings;
}

const pathTo = (links: Link[], wanted: string): string | undefined =>
  links.find(({ type }) => type === wanted)?.path;

export async function readWorkbook(archive: Archive): Promise<Workbook> {
  if (archive.has('content.xml')) throw wrongType(messages.ods);
  const main = pathTo(await linksOf(archive, ''), 'officeDocument') ?? 'xl/workbook.xml';
  if (main.endsWith('.bin')) throw wrongType(messages.xlsb);
  const links = await linksOf(archive, main);
  if (pathTo(links, 'worksheet') === undefined) throw wrongType(messages.notASheet);

  const workbook: Workbook = { sheets: [], strings: [], formats: [], dateSystem: 1900 };
  let sheetCount = 0;
  await archive.read(main, {
    open(tag, { name = '', state = 'visible', date1904, ...others }) {
      if (date1904 === '1' || date1904 === 'true') workbook.dateSystem = 1904;
      if (tag !== 'sheet') return;
      if (++sheetCount > MAX_SHEETS) throw tooLarge(messages.tooManySheets(MAX_SHEETS));
      const linkId = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
      const path = pathTo(
        links.filter(({ id }) => id === linkId),
        'worksheet',
      );
      if (path !== undefined && state === 'visible') workbook.sheets.push({ name, path });
    },
  });
  const [strings, styles] = [pathTo(links, 'sharedStrings'), pathTo(links, 'styles')];
  if (strings !== undefined && archive.has(strings))
    workbook.strings = await readStrings(archive, strings);
  if (styles !== undefined) workbook.formats = await readFormats(archive, styles);
  return workbook;
}
