import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

const DEFAULT_LIMIT = 100;

export interface Paging {
  page?: number;
  limit?: number;
}

/** One page of a list, and the number of rows over all pages. */
export class Page<Row> {
  readonly rows: readonly Row[];
  readonly total: number;

  constructor(rows: readonly Row[], total: number) {
    this.rows = rows;
    this.total = total;
  }
}

/** An answer that is not JSON. Its headers include `content-type`. */
export class Bytes {
  readonly content: Buffer | Readable;
  readonly headers: Record<string, string>;

  constructor(content: Buffer | Readable, headers: Record<string, string>) {
    this.content = content;
    this.headers = headers;
  }
}

export function sliceOf({ page = 1, limit = DEFAULT_LIMIT }: Paging): {
  limit: number;
  offset: number;
} {
  return { limit, offset: (page - 1) * limit };
}

function pageLinks(path: string, query: Paging, total: number): string {
  const { page = 1, limit = DEFAULT_LIMIT } = query;
  const last = Math.max(1, Math.ceil(total / limit));
  const search = new URLSearchParams(
    Object.entries(query).map(([name, value]) => [name, String(value)]),
  );
  const linkTo = (relation: string, target: number): string => {
    search.set('page', String(target));
    return `<${path}?${search.toString()}>; rel="${relation}"`;
  };
  return [
    linkTo('first', 1),
    ...(page > 1 ? [linkTo('prev', Math.min(page - 1, last))] : []),
    ...(page < last ? [linkTo('next', page + 1)] : []),
    linkTo('last', last),
  ].join(', ');
}

export function sendAnswer(
  reply: FastifyReply,
  answer: unknown,
  path: string,
  query: Paging,
): FastifyReply {
  if (answer instanceof Bytes) return reply.headers(answer.headers).send(answer.content);
  if (!(answer instanceof Page)) return reply.send(answer);
  return reply
    .header('x-total-count', answer.total)
    .header('link', pageLinks(path, query, answer.total))
    .send(answer.rows);
}
