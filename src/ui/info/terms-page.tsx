import type { ReactElement } from 'react';
import { infoMessages } from '#domain/messages/info.ts';
import { TextPage } from './text-page.tsx';

export default function TermsPage(): ReactElement {
  return <TextPage title={infoMessages.terms.title} setting="termsText" />;
}
