import { toMillimes } from '#domain/shared/money.ts';
import { useMoney } from '#ui/actors/app-context.ts';

/** Writes an amount as the API gives it. */
export function useDinars(): (dinars: number) => string {
  const money = useMoney();
  return (dinars) => money(toMillimes(dinars));
}
