import { chakra, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { modeMessages } from '#domain/messages/inspector-modes.ts';
import { machineLabel } from '#machines/inspector/labels.ts';
import { CHARTS } from '#machines/inspector/link.ts';
import type { LiveActor } from '#machines/inspector/live-messages.ts';
import { positionLabel } from '#machines/inspector/step-labels.ts';
import { StepButton } from './step-button.tsx';

const text = modeMessages.live;

interface LiveActorsProps {
  actors: LiveActor[];
  tabs: string[];
  current?: string;
  onChoose: (actor: LiveActor) => void;
}

export function LiveActors({ actors, tabs, current, onChoose }: LiveActorsProps): ReactElement {
  const rows = CHARTS.flatMap((chart) =>
    actors.filter(({ machine }) => machine === chart.id).map((actor) => ({ chart, actor })),
  );
  return (
    <details>
      <chakra.summary textStyle="label" paddingBlock="3" cursor="pointer">
        {text.actors(rows.length)}
      </chakra.summary>
      <Stack gap="2">
        {rows.map(({ chart, actor }) => {
          const name = machineLabel(chart.id);
          return (
            <StepButton
              key={actor.id}
              label={tabs.length > 1 ? text.inTab(name, tabs.indexOf(actor.tab) + 1) : name}
              detail={positionLabel(chart, actor.states)}
              isCurrent={actor.id === current}
              onPress={() => onChoose(actor)}
            />
          );
        })}
      </Stack>
    </details>
  );
}
