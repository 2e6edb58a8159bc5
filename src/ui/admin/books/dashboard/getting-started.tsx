import { chakra } from '@chakra-ui/react';
import { Check, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { startSteps, type CatalogueCounts } from '#domain/books/dashboard-start.ts';
import { dashboardMessages } from '#domain/messages/admin-dashboard.ts';
import { useSettings } from '#ui/actors/app-context.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { Row } from './row.tsx';

const text = dashboardMessages.start;

const Marker = chakra('span', {
  base: {
    display: 'grid',
    placeItems: 'center',
    flex: 'none',
    boxSize: '9',
    borderRadius: 'full',
    textStyle: 'label',
    bg: 'colorPalette.subtle',
    color: 'colorPalette.fg',
  },
});

export function GettingStarted({ catalogue }: { catalogue: CatalogueCounts }): ReactElement {
  const steps = startSteps(useSettings(), catalogue);
  const done = steps.filter(({ isDone }) => isDone).length;
  return (
    <Panel
      title={text.title}
      actions={<Badge tone="brand">{text.progress(done, steps.length)}</Badge>}
    >
      <ol>
        {steps.map(({ name, href, isDone }, index) => (
          <Row
            key={name}
            href={href}
            title={text.steps[name].title}
            detail={isDone ? text.done : text.steps[name].hint}
            start={
              <Marker aria-hidden colorPalette={isDone ? 'success' : 'brand'}>
                {isDone ? <Check size={18} /> : index + 1}
              </Marker>
            }
          >
            <ChevronRight size={18} />
          </Row>
        ))}
      </ol>
    </Panel>
  );
}
