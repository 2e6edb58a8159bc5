import { defineTextStyles } from '@chakra-ui/react';

export const textStyles = defineTextStyles({
  display: {
    value: {
      fontSize: 'clamp(2.125rem, 1.3rem + 3.8vw, 4.25rem)',
      fontWeight: 'bold',
      lineHeight: '1.02',
      letterSpacing: '-0.025em',
    },
  },
  title: {
    value: {
      fontSize: 'clamp(1.75rem, 1.35rem + 1.8vw, 2.75rem)',
      fontWeight: 'bold',
      lineHeight: '1.1',
      letterSpacing: '-0.02em',
    },
  },
  heading: {
    value: {
      fontSize: 'clamp(1.375rem, 1.2rem + 0.8vw, 1.875rem)',
      fontWeight: 'bold',
      lineHeight: '1.18',
      letterSpacing: '-0.015em',
    },
  },
  subheading: {
    value: { fontSize: 'xl', fontWeight: 'semibold', lineHeight: '1.3', letterSpacing: '-0.01em' },
  },
  lead: { value: { fontSize: 'clamp(1rem, 0.95rem + 0.35vw, 1.1875rem)', lineHeight: '1.55' } },
  body: { value: { fontSize: 'md', lineHeight: '1.55' } },
  small: { value: { fontSize: 'sm', lineHeight: '1.45' } },
  label: { value: { fontSize: '0.9375rem', fontWeight: 'semibold', lineHeight: '1.35' } },
  eyebrow: {
    value: {
      fontSize: 'xs',
      fontWeight: 'semibold',
      lineHeight: '1.3',
      letterSpacing: '0.08em',
      textTransform: 'uppercase',
    },
  },
});
