/** « 1 produit », « 1 200 produits ». In French, zero is singular. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('fr')} ${count > 1 ? many : one}`;
}
