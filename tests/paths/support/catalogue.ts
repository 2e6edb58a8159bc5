import { saveProduct, sell } from '#tests/support/orders.ts';
import { KIBBLE } from './samples.ts';

/** Puts the sample product back as it is listed, but for `changes`. */
export function relist(server, { _id }, changes) {
  return saveProduct(server.owner, _id, { ...KIBBLE, ...changes });
}

export async function listProduct(server, changes) {
  const id = await sell(server.owner, { ...KIBBLE, ...changes });
  return (await server.owner.get(`/api/products/${id}`)).body;
}
