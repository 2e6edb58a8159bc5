/** A phone's decimal keypad has no minus sign, which an amount that the shop pays needs. */
export function keypadFor(amount: number): 'text' | 'decimal' {
  return amount < 0 ? 'text' : 'decimal';
}
