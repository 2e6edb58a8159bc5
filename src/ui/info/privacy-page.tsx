import type { ReactElement } from 'react';
import { infoMessages } from '#domain/messages/info.ts';
import { TextPage } from './text-page.tsx';

export default function PrivacyPage(): ReactElement {
  return <TextPage title={infoMessages.privacy.title} setting="privacyText" />;
}
