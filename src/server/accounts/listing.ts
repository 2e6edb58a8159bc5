import type { components } from '#api/schema.d.ts';
import { fold } from '#domain/shared/text.ts';
import { contains } from '#server/platform/db/contains.ts';
import { readFromNearerEnd } from '#server/platform/db/nearer-end.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { Page, sliceOf } from '#server/platform/http/answers.ts';
import type { Call } from '#server/platform/http/handler.ts';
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
