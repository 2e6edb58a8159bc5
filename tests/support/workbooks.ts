import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export function zipOf(parts) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(parts)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}

export const textXml = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

/** Rows of text, from lines whose cells are parted by `separator`. */
export const rowsXml = (lines, separator = ';') =>
  lines.map((line) => `<row>${line.split(separator).map(textXml).join('')}</row>`).join('');

/** A workbook of sheets `{ name, rows, state?, merges? }` whose rows are XML. Style n + 1 is `formats[n]`. */
export function workbookOf(sheets, { strings = '', formats = [], properties = '' } = {}) {
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
  const each = (list, write) => list.map(write).join('');
  const codes = each(formats, (code, n) => `<numFmt numFmtId="${164 + n}" formatCode='${code}'/>`);
  const styles = each(formats, (_, n) => `<xf numFmtId="${164 + n}"/>`);
  const tabs = each(
    sheets,
    ({ name, state = 'visible' }, n) => `<sheet name="${name}" state="${state}" r:id="s${n}"/>`,
  );
  const links = each(sheets, (_, n) => link(`s${n}`, 'worksheet', `/xl/s${n}.xml`));
  return zipOf({
    '_rels/.rels': `<Relationships>${link('w', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${tabs}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}${link('t', 'sharedStrings', 'strings.xml')}${link('f', 'styles', 'styles.xml')}</Relationships>`,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes}</numFmts><cellXfs><xf/>${styles}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map(({ rows, merges = [] }, n) => [
        `xl/s${n}.xml`,
        `<x:worksheet><x:sheetData>${rows}</x:sheetData><x:mergeCells>${each(merges, (ref) => `<x:mergeCell ref="${ref}"/>`)}</x:mergeCells></x:worksheet>`,
      ]),
    ),
  });
}
