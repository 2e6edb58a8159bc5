import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { importScreenMessages as messages } from '#domain/messages/import-screen.ts';

export type StepName = keyof typeof messages.steps;

const STEPS: readonly StepName[] = ['file', 'columns', 'preview', 'report'];

export function StepTrail({ step }: { step: StepName }): ReactElement {
  const reached = STEPS.indexOf(step);
  return (
    <chakra.ol
      aria-label={messages.stepsLabel}
      display="grid"
      gridAutoFlow="column"
      gridAutoColumns="1fr"
      gap="1.5"
    >
      {STEPS.map((name, rank) => (
        <chakra.li
          key={name}
          aria-current={name === step ? 'step' : undefined}
          paddingBlockStart="2"
          borderBlockStartWidth="4px"
          borderColor={rank <= reached ? 'brand.solid' : 'bg.muted'}
          color={name === step ? 'brand.fg' : 'fg.muted'}
          fontSize={{ base: 'xs', sm: 'sm' }}
          fontWeight="semibold"
          whiteSpace="nowrap"
        >
          {rank + 1}. {messages.steps[name]}
        </chakra.li>
      ))}
    </chakra.ol>
  );
}
