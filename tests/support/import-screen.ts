// What the tests of the import's machine share.
import { perform, send } from './import-calls.ts';

let sheets = 0;

/** One new product. Its last header is new too, so that no correction of the columns is recalled. */
export function newSheet(name = 'tarif.csv', price = '12,5') {
  sheets += 1;
  const rows = [`Nom;Prix;Stock;Remarque ${sheets}`, `Laisse ${sheets};${price};3;`];
  return new File([rows.join('\n')], name);
}

/** Sends the sheet, then does each of `steps` to its end. Answers the import's id. */
export async function importThrough(owner, sheet, steps) {
  const started = await send(owner, Buffer.from(await sheet.arrayBuffer()), sheet.name);
  for (const step of steps) await perform(owner, started, step, {});
  return started._id;
}
