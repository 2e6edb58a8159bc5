import {
  scaleAmount,
  stepOf,
  toMillimes,
  type Millimes,
  type PriceDecimals,
} from '#domain/shared/money.ts';

/** The settings that decide what an order costs. Amounts are dinars, as the API gives them. */
export interface PricingRules {
  taxRate: number;
  pricesIncludeTax: boolean;
  shippingFee: number;
  freeShippingAbove: number;
  priceDecimals: PriceDecimals;
  governorateFees: Record<string, number>;
}

export interface PricedLine {
  unit: Millimes;
  qty: number;
}

export interface Totals {
  items: Millimes;
  tax: Millimes;
  shipping: Millimes;
  total: Millimes;
}

/** A tax rate is turned into a whole number of millionths before it meets money. */
const RATE_SCALE = 1_000_000;

/** Rounding never takes a promotion above the list price, as it would 0,199 at −1 %. */
export function unitPrice(
  listPrice: Millimes,
  promotion: number,
  decimals: PriceDecimals,
): Millimes {
  return Math.min(listPrice, scaleAmount(listPrice, 100 - promotion, 100, decimals));
}

export function lineTotal({ unit, qty }: PricedLine): Millimes {
  return unit * qty;
}

function taxOn(items: Millimes, rules: PricingRules): Millimes {
  const rate = Math.round(rules.taxRate * RATE_SCALE);
  const base = rules.pricesIncludeTax ? RATE_SCALE + rate : RATE_SCALE;
  return scaleAmount(items, rate, base, rules.priceDecimals);
}

function shippingFor(items: Millimes, rules: PricingRules, governorate: string): Millimes {
  if (items > toMillimes(rules.freeShippingAbove)) return 0;
  const localFee = Object.entries(rules.governorateFees).find(([name]) => name === governorate);
  return toMillimes(localFee?.[1] ?? rules.shippingFee);
}

/** What an order of these lines costs. The browser and the server both call this, and only this. */
export function priceOrder(
  lines: readonly PricedLine[],
  rules: PricingRules,
  governorate = '',
): Totals {
  const items = lines.reduce((sum, line) => sum + lineTotal(line), 0);
  const tax = taxOn(items, rules);
  const shipping = lines.length === 0 ? 0 : shippingFor(items, rules, governorate);
  return { items, tax, shipping, total: items + shipping + (rules.pricesIncludeTax ? 0 : tax) };
}

/** The least that must be added for free shipping, which starts above the threshold, not at it. */
export function missingForFreeShipping(totals: Totals, rules: PricingRules): Millimes {
  if (totals.shipping === 0) return 0;
  const step = stepOf(rules.priceDecimals);
  return (Math.floor((toMillimes(rules.freeShippingAbove) - totals.items) / step) + 1) * step;
}
