import { contractProblems } from './api-contract.ts';

export const ORIGIN = 'http://shop.test';

/** Sends one request to the app, and throws unless openapi.yaml describes the answer. */
export async function injectChecked(app, request) {
  const response = await app.inject(request);
  const headers = Object.fromEntries(
    Object.entries(response.headers).map(([name, value]) => [name, String(value)]),
  );
  const isJson = headers['content-type']?.startsWith('application/json') && response.body !== '';
  const answer = {
    status: response.statusCode,
    headers,
    body: isJson ? response.json() : undefined,
    bytes: response.rawPayload,
  };
  const problems = contractProblems(request.method, request.url, answer);
  if (problems.length > 0) {
    const exchange = `${request.method} ${request.url} → ${answer.status} ${response.body.slice(0, 300)}`;
    throw new Error(`The answer departs from openapi.yaml: ${problems.join('; ')}\n${exchange}`);
  }
  return answer;
}

async function toInjected(request) {
  const { pathname, search } = new URL(request.url);
  const payload = Buffer.from(await request.arrayBuffer());
  return {
    method: request.method,
    url: pathname + search,
    headers: Object.fromEntries(request.headers),
    payload: payload.length > 0 ? payload : undefined,
  };
}

/** A `fetch` that reaches the app without a socket. */
export function fetchThrough(send) {
  return async (input, init) => {
    const request = new Request(input instanceof Request ? input : new URL(input, ORIGIN), init);
    request.signal.throwIfAborted();
    const { status, headers, bytes } = await send(await toInjected(request));
    request.signal.throwIfAborted();
    return new Response(bytes.length > 0 ? bytes : null, { status, headers });
  };
}

/** Calls the API as the holder of a token, or as a visitor. A string or a Buffer is sent as it is. */
export function clientFor(send, token) {
  const call = (method, url, payload, { headers, address } = {}) =>
    send({
      method,
      url,
      payload,
      remoteAddress: address,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
  return {
    call,
    get: (url, options) => call('GET', url, undefined, options),
    delete: (url, options) => call('DELETE', url, undefined, options),
    post: (url, body, options) => call('POST', url, body, options),
    put: (url, body, options) => call('PUT', url, body, options),
    async upload(
      bytes,
      {
        field = 'file',
        filename = 'photo.jpg',
        type = 'image/jpeg',
        to = '/api/utils/upload',
      } = {},
    ) {
      const body = new FormData();
      body.append(field, new Blob([bytes], { type }), filename);
      const { url, payload, headers } = await toInjected(
        new Request(ORIGIN + to, { method: 'POST', body }),
      );
      return call('POST', url, payload, { headers });
    },
  };
}
