import { Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { TextLink } from '#ui/kit/text-link.tsx';

/** The checkout's actor outlives its pages, so what was typed is still there after reading. */
export function TermsNote(): ReactElement {
  const text = useTexts().checkout.terms;
  return (
    <Text textStyle="small" color="fg.muted" textAlign="center">
      {text.beforeTerms} <TextLink href="/terms">{text.terms}</TextLink>
      {text.beforePrivacy} <TextLink href="/privacy">{text.privacy}</TextLink>.
    </Text>
  );
}
