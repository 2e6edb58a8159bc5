import { Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { modeMessages } from '#domain/messages/inspector-modes.ts';
import type { Chart, Trigger } from '#machines/inspector/chart.ts';
import { activeStatesOf, type Move } from '#machines/inspector/simulator.ts';
import { positionLabel, stepLabel } from '#machines/inspector/step-labels.ts';
import { PanelSection } from './panel-section.tsx';
import { StepButton } from './step-button.tsx';

const text = modeMessages.simulate;

interface SimulateMovesProps {
  chart: Chart;
  moves: Move[];
  onChoose: (move: Move) => void;
}

export function SimulateMoves({ chart, moves, onChoose }: SimulateMovesProps): ReactElement {
  if (moves.length === 0) return <Text textStyle="small">{text.finished}</Text>;
  const ofKinds = (...kinds: Trigger['kind'][]): Move[] =>
    moves.filter(({ transitions }) => kinds.includes(transitions[0].trigger.kind));
  const atOnce = ofKinds('always');
  const groups: [string, Move[]][] = [
    [text.groups.work, ofKinds('done', 'error')],
    [text.groups.delay, ofKinds('after')],
    [text.groups.event, ofKinds('event')],
    [atOnce.length === moves.length ? text.groups.decision : text.groups.condition, atOnce],
  ];

  return (
    <>
      {groups
        .filter(([, members]) => members.length > 0)
        .map(([title, members]) => (
          <PanelSection key={title} title={title}>
            {members.map((move) => {
              const ids = move.transitions.map(({ id }) => id);
              return (
                <StepButton
                  key={ids.join()}
                  label={stepLabel(chart, ids)}
                  detail={`→ ${positionLabel(chart, activeStatesOf(move.to))}`}
                  onPress={() => onChoose(move)}
                />
              );
            })}
          </PanelSection>
        ))}
    </>
  );
}
