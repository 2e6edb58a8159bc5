import { chakra } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

export interface SummaryRow {
  label: string;
  value: ReactNode;
}

const Row = chakra('div', {
  base: {
    display: 'flex',
    alignItems: 'baseline',
    justifyContent: 'space-between',
    gap: '4',
    '& dd': { textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
  },
  variants: {
    kind: {
      line: { '& dt': { color: 'fg.muted' }, '& dd': { fontWeight: 'medium' } },
      total: {
        marginBlockStart: '1.5',
        paddingBlockStart: '4',
        borderBlockStart: '1.5px dashed {colors.neutral.muted}',
        fontWeight: 'bold',
        '& dt': { fontSize: 'lg' },
        '& dd': { fontSize: '2xl', lineHeight: '1.2' },
      },
    },
  },
});

interface SummaryListProps {
  rows: readonly SummaryRow[];
  total?: SummaryRow;
}

/** Labels and figures, like a till receipt. */
export function SummaryList({ rows, total }: SummaryListProps): ReactElement {
  return (
    <chakra.dl display="grid" gap="2.5">
      {(total ? [...rows, total] : rows).map((row) => (
        <Row key={row.label} kind={row === total ? 'total' : 'line'}>
          <dt>{row.label}</dt>
          <dd>{row.value}</dd>
        </Row>
      ))}
    </chakra.dl>
  );
}
