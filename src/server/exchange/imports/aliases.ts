// What a product is called elsewhere, as `product_aliases` stores it.

const PARENT = 'sku:';
const OURS = 'id:';

export const parentAlias = (foldedSku: string): string => PARENT + foldedSku;

export const isParentAlias = (alias: string): boolean => alias.startsWith(PARENT);

export const skuOfParent = (alias: string): string => alias.slice(PARENT.length);

/** The `_id` that a product had in the shop that exported it. */
export const idAlias = (id: string): string => OURS + id;

/** Every shop numbers its products from 1, so a number alone proves nothing. */
export const isNumbered = (alias: string): boolean =>
  !isParentAlias(alias) && /^[^:]*:\d{1,12}$/.test(alias);
