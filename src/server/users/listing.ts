import type { components } from '#api/schema.d.ts';
import { fold } from '#domain/text.ts';
import { contains } from '../db/contains.ts';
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
  const { limit, offset } = sliceOf(query);
  const words = [...new Set(fold(keyword).split(' '))].filter((word) => word !== '');
  const matching = db
    .selectFrom('users')
    .where((where) => where.and(words.map((word) => contains('search_text', word))));

  const [rows, { total }] = await Promise.all([
    matching
      .selectAll()
      .orderBy(SORT_COLUMNS[sort ?? 'date'], direction)
      .orderBy('id', direction)
      .limit(limit)
      .offset(offset)
      .execute(),
    matching.select(({ fn }) => fn.countAll<number>().as('total')).executeTakeFirstOrThrow(),
  ]);
  return new Page(rows.map(toUser), total);
}
