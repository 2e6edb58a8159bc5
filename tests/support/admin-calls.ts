import { expect } from 'vitest';

/** Calls a running shop as this account, to arrange a browser test or to check what it stored. */
export function callsAs(shop, account) {
  const call = async (method, path, body) => {
    const response = await fetch(shop.url + path, {
      method,
      headers: {
        authorization: `Bearer ${account.userInfo.token}`,
        'content-type': 'application/json',
      },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    expect(response.ok, answer.message).toBe(true);
    return { status: response.status, body: answer };
  };
  return {
    get: (path) => call('GET', path, undefined),
    post: (path, body = {}) => call('POST', path, body),
    put: (path, body = {}) => call('PUT', path, body),
  };
}
