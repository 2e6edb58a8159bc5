import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Failure } from '#domain/shared/failure.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { Alert } from '#ui/kit/alert.tsx';

export function FailureHeading({ failure }: { failure: Failure | undefined }): ReactElement | null {
  const texts = useTexts();
  if (failure === undefined) return null;
  return (
    <Alert tone="danger">
      <chakra.h2 fontWeight="semibold">{failure.messageIn(texts)}</chakra.h2>
    </Alert>
  );
}
