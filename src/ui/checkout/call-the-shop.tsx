import { Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { phoneLink } from '#domain/settings/contact-links.ts';
import { SCREENS } from '#domain/shared/screens.ts';
import { useSettings, useTexts } from '#ui/actors/app-context.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { ButtonLink } from '#ui/kit/button-link.tsx';

export function CallTheShop({ cause }: { cause: string }): ReactElement {
  const text = useTexts().callTheShop;
  const { phone } = useSettings();
  const action = (
    <ButtonLink href={phone ? phoneLink(phone) : SCREENS.contact} size="sm" icon={<Phone />}>
      {phone ? text.callButton : text.contactButton}
    </ButtonLink>
  );
  return (
    <Alert tone="warning" title={text.title} action={action}>
      <p>{cause}</p>
      <p>{text.kept}</p>
    </Alert>
  );
}
