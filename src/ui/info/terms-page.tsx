import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { TextPage } from './text-page.tsx';

export default function TermsPage(): ReactElement {
  const texts = useTexts();
  return <TextPage title={texts.info.terms.title} setting="termsText" />;
}
