// What the tests of the import's machine share: files, and imports brought to a status by the API.
import { expect, vi } from 'vitest';
import { isWorking } from '#machines/catalogue-import/work.ts';

let sheets = 0;

/** One new product. Its last header is new too, so that no correction of the columns is recalled. */
export function newSheet(name = 'tarif.csv', price = '12,5') {
  sheets += 1;
  const rows = [`Nom;Prix;Stock;Remarque ${sheets}`, `Laisse ${sheets};${price};3;`];
  return new File([rows.join('\n')], name);
}

export function untilAtRest(owner, id) {
  const read = async () => {
    const { body } = await owner.get(`/api/imports/${id}`);
    return !isWorking(body) && body;
  };
  return vi.waitUntil(read, { interval: 2, timeout: 20_000 });
}

export async function startWork(owner, id, verb) {
  const answer = await owner.post(
    `/api/imports/${id}/${verb}`,
    verb === 'preview' ? {} : undefined,
  );
  expect(answer.status).toBe(200);
  return answer.body;
}

/** Sends the sheet, then does each of `verbs` to its end. Answers the import's id. */
export async function importThrough(owner, sheet, verbs) {
  const bytes = Buffer.from(await sheet.arrayBuffer());
  const { body } = await owner.upload(bytes, { filename: sheet.name, to: '/api/imports' });
  for (const verb of verbs) {
    await startWork(owner, body._id, verb);
    await untilAtRest(owner, body._id);
  }
  return body._id;
}
