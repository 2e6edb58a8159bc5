import { useSelector } from '@xstate/react';
import { createContext, use } from 'react';
import type { UserInfo } from '#api/schema.d.ts';
import type { ShopSettings } from '#domain/settings/settings.ts';
import type { Millimes } from '#domain/shared/money.ts';
import type { Texts } from '#domain/texts/texts.ts';
import { accountOf } from '#machines/accounts/auth.ts';
import type { App } from '#machines/app.ts';

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = use(AppContext);
  if (app === undefined) throw new Error('The component is outside the AppContext.');
  return app;
}

export function useTexts(): Texts {
  return useApp().texts;
}

/** It stays while an ended session waits to be resumed, so that no screen loses its typing. */
export function useUser(): UserInfo | undefined {
  return useSelector(useApp().actors.auth, accountOf);
}

export function useSettings(): ShopSettings {
  return useSelector(useApp().actors.settings, ({ context }) => context.settings);
}

export function useIsOffline(): boolean {
  return useSelector(useApp().actors.connection, (snapshot) => snapshot.matches('offline'));
}

/** Formats amounts with the shop's number of decimals. */
export function useMoney(): (amount: Millimes) => string {
  const { priceDecimals } = useSettings();
  const { formats } = useTexts();
  return (amount) => formats.money(amount, priceDecimals);
}
