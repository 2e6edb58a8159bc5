import type { components } from '#api/schema.d.ts';
import { fold } from '#domain/text.ts';
import { contains } from '../db/contains.ts';
import { readFromNearerEnd } from '../db/nearer-end.ts';
import type { Db } from '../db/tables.ts';
import { Page, sliceOf } from '../http/answers.ts';
import type { Call } from '../http/handler.ts';
import { toUser } from './store.ts';

const SORT_COLUMNS = {
  id: 'id',
  name: 'search_text',
  email: 'email',
  admin: 'is_admin',
  date: 'created_at',
} as const;

export async function listUsers(
  db: Db,
  query: Call<'listUsers'>['query'],
): Promise<Page<components['schemas']['User']>> {
  const { keyword = '', sort } = query;
  const direction = sort === undefined ? 'desc' : (query.direction ?? 'asc');
  const words = [...new Set(fold(keyword).split(' '))].filter((word) => word !== '');
  const matching = words.reduce(
    (users, word) => users.where(contains('search_text', word)),
    db.selectFrom('users'),
  );

  const { total } = await matching
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await readFromNearerEnd({ direction, ...sliceOf(query) }, total, (stretch) =>
    matching
      .selectAll()
      .orderBy(SORT_COLUMNS[sort ?? 'date'], stretch.direction)
      .orderBy('id', stretch.direction)
      .limit(stretch.limit)
      .offset(stretch.offset)
      .execute(),
  );
  return new Page(rows.map(toUser), total);
}
