// The pricing rule, written again in whole centimes. It shares no code with the shop.
const centimes = (dinars) => Math.round(dinars * 100);
const percentOf = (amount, percent) => Math.floor((amount * percent + 50) / 100);

export function salePrice(listPrice, promotion) {
  return percentOf(centimes(listPrice), 100 - promotion) / 100;
}

export function totalOf(lines) {
  const items = lines.reduce((sum, { price, qty }) => sum + centimes(price) * qty, 0);
  const shipping = lines.length === 0 || items > 100_00 ? 0 : 100_00;
  return (items + percentOf(items, 7) + shipping) / 100;
}
