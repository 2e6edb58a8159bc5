import { createContext, use, type ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';

export const ShopNameContext = createContext('');

export function DocumentTitle({ title }: { title: string }): ReactElement {
  const texts = useTexts();
  return <title>{texts.kit.documentTitle(title, use(ShopNameContext))}</title>;
}
