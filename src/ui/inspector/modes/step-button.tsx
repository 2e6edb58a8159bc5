import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';

interface StepButtonProps {
  label: string;
  detail: string;
  isCurrent?: boolean;
  onPress: () => void;
}

/** A row of a mode's panel. Unlike the kit's buttons, its text may run over several lines. */
export function StepButton({ label, detail, isCurrent, onPress }: StepButtonProps): ReactElement {
  return (
    <chakra.button
      type="button"
      aria-current={isCurrent ? 'true' : undefined}
      onClick={onPress}
      display="block"
      inlineSize="100%"
      minBlockSize="target"
      paddingInline="3"
      paddingBlock="1.5"
      borderWidth="1px"
      borderRadius="md"
      borderColor={isCurrent ? 'brand.solid' : undefined}
      background={isCurrent ? 'brand.subtle' : undefined}
      textStyle="small"
      textAlign="start"
      cursor="pointer"
      _hover={{ borderColor: 'brand.solid' }}
    >
      <chakra.span display="block" fontWeight="semibold">
        {label}
      </chakra.span>{' '}
      <chakra.span display="block" color="fg.muted">
        {detail}
      </chakra.span>
    </chakra.button>
  );
}
