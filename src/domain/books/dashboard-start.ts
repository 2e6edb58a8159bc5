import { DEFAULT_SETTINGS, type ShopSettings } from '#domain/settings/settings.ts';
import { PRODUCT_LIST_PATH, SETTINGS_PATH } from '#domain/shared/admin-links.ts';

export interface CatalogueCounts {
  onSale: number;
  demo: number;
}

export interface StartStep {
  name: 'details' | 'tariffs' | 'product' | 'demo';
  href: string;
  isDone: boolean;
}

const TARIFFS = ['shippingFee', 'freeShippingAbove', 'taxRate', 'pricesIncludeTax'] as const;

/** What a new shop has to do before its first sale. */
export function startSteps(settings: ShopSettings, { onSale, demo }: CatalogueCounts): StartStep[] {
  const hasOwnTariffs = TARIFFS.some((name) => settings[name] !== DEFAULT_SETTINGS[name]);
  return [
    {
      name: 'details',
      href: SETTINGS_PATH,
      isDone: settings.address !== '' && settings.phone !== '',
    },
    { name: 'tariffs', href: SETTINGS_PATH, isDone: hasOwnTariffs },
    { name: 'product', href: PRODUCT_LIST_PATH, isDone: onSale > demo },
    { name: 'demo', href: PRODUCT_LIST_PATH, isDone: demo === 0 },
  ];
}
