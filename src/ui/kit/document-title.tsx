import { createContext, use, type ReactElement } from 'react';
import { kitMessages } from '#domain/messages/kit.ts';

export const ShopNameContext = createContext('');

export function DocumentTitle({ title }: { title: string }): ReactElement {
  return <title>{kitMessages.documentTitle(title, use(ShopNameContext))}</title>;
}
