import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { TextPage } from './text-page.tsx';

export default function PrivacyPage(): ReactElement {
  const texts = useTexts();
  return <TextPage title={texts.info.privacy.title} setting="privacyText" />;
}
