import { chakra, Flex, Stack, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, type KeyboardEvent, type ReactElement } from 'react';
import { modeMessages } from '#domain/messages/inspector-modes.ts';
import type { Chart } from '#machines/inspector/chart.ts';
import { pathsOf, type GeneratedPath } from '#machines/inspector/paths.ts';
import { pathStepLabel, positionLabel } from '#machines/inspector/step-labels.ts';
import { walkMachine } from '#machines/inspector/walk.ts';
import { useScreen } from '#ui/actors/use-screen.ts';
import { Button } from '#ui/kit/button.tsx';
import { SelectField } from '#ui/kit/select-field.tsx';
import { Workbench } from '../workbench.tsx';
import { PanelSection } from './panel-section.tsx';
import { Position } from './position.tsx';
import { StepButton } from './step-button.tsx';

const text = modeMessages.paths;

/** Paths start alike, so each is named after its last two steps. */
function nameOf(chart: Chart, { steps }: GeneratedPath, rank: number): string {
  const ending = steps.slice(-2).map((step) => pathStepLabel(chart, step));
  return text.name(rank + 1, ending.join(' → '), steps.length - 1);
}

function Walk({ chart }: { chart: Chart }): ReactElement {
  const paths = useMemo(() => pathsOf(chart.id), [chart]);
  const [snapshot, send] = useScreen(walkMachine, {
    lengths: paths.map(({ steps }) => steps.length),
  });
  const { path, step } = snapshot.context;
  const steps = snapshot.matches('walking') ? (paths[path]?.steps ?? []) : [];
  const current = steps[step];
  const last = steps.length - 1;
  const goTo = (rank: number): void => send({ type: 'step.chosen', step: rank });

  function followKey(event: KeyboardEvent): void {
    const ranks: Record<string, number> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      Home: 0,
      End: last,
    };
    const rank = ranks[event.key];
    if (rank === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(rank);
  }

  return (
    <Workbench chart={chart} activeStates={current?.states} takenTransitions={current?.transitions}>
      <Stack gap="4">
        <chakra.h2 textStyle="subheading">{text.title}</chakra.h2>
        <Text textStyle="small" color="fg.muted">
          {paths.length > 0 ? text.intro(paths.length) : text.none}
        </Text>
        <SelectField
          name="path"
          label={text.label}
          value={current ? String(path) : ''}
          onChange={(value) => send({ type: 'path.chosen', path: Number(value) })}
          options={[
            { value: '', label: text.placeholder, disabled: true },
            ...paths.map((one, rank) => ({ value: String(rank), label: nameOf(chart, one, rank) })),
          ]}
        />
        {current && (
          <Stack gap="4" onKeyDown={followKey}>
            <Flex gap="2" wrap="wrap">
              <Button
                variant="outline"
                size="sm"
                icon={<ChevronLeft size={16} />}
                aria-disabled={step === 0}
                onClick={() => goTo(step - 1)}
              >
                {text.previous}
              </Button>
              <Button
                size="sm"
                icon={<ChevronRight size={16} />}
                aria-disabled={step === last}
                onClick={() => goTo(step + 1)}
              >
                {text.next}
              </Button>
            </Flex>
            <Position
              chart={chart}
              caption={
                step === 0
                  ? modeMessages.start
                  : text.progress(step, last, pathStepLabel(chart, current))
              }
              states={current.states}
            />
            <Text textStyle="small" color="fg.muted" hideBelow="md">
              {text.keys}
            </Text>
            <PanelSection title={text.steps}>
              <Stack as="ol" gap="2">
                {steps.map((one, rank) => (
                  <li key={rank}>
                    <StepButton
                      label={`${rank > 0 ? `${rank}. ` : ''}${pathStepLabel(chart, one)}`}
                      detail={`→ ${positionLabel(chart, one.states)}`}
                      isCurrent={rank === step}
                      onPress={() => goTo(rank)}
                    />
                  </li>
                ))}
              </Stack>
            </PanelSection>
          </Stack>
        )}
      </Stack>
    </Workbench>
  );
}

export default function PathsMode({ chart }: { chart: Chart }): ReactElement {
  return <Walk key={chart.id} chart={chart} />;
}
