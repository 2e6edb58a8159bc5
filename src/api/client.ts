import createClient, { type Client } from 'openapi-fetch';
import type { paths } from './schema.d.ts';

export type Api = Client<paths>;
export type Transport = (request: Request) => Promise<Response>;

export function createApi(baseUrl: string, transport: Transport): Api {
  return createClient<paths>({ baseUrl, fetch: transport });
}
