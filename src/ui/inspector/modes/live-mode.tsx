import { chakra, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { modeMessages } from '#domain/messages/inspector-modes.ts';
import type { Chart } from '#machines/inspector/chart.ts';
import { inspectorHref } from '#machines/inspector/link.ts';
import type { LiveActor } from '#machines/inspector/live-messages.ts';
import { focusOf, liveMachine } from '#machines/inspector/live.ts';
import { positionLabel, stepLabel } from '#machines/inspector/step-labels.ts';
import { useScreen } from '#ui/actors/use-screen.ts';
import { Button } from '#ui/kit/button.tsx';
import { Workbench } from '../workbench.tsx';
import { LiveActors } from './live-actors.tsx';
import { LiveContext } from './live-context.tsx';
import { PanelSection } from './panel-section.tsx';
import { Position } from './position.tsx';
import { StepButton } from './step-button.tsx';

const text = modeMessages.live;
const clock = new Intl.DateTimeFormat('fr', { timeStyle: 'medium' });

export default function LiveMode({ chart }: { chart: Chart }): ReactElement {
  const [snapshot, send] = useScreen(liveMachine, {});
  const [, navigate] = useLocation();
  const { actors, steps } = snapshot.context;
  const { actor, step, isPast } = focusOf(snapshot.context, chart.id);
  const timeline = steps.filter((one) => one.actor.machine === chart.id);
  const tabs = [...new Set(actors.map(({ tab }) => tab))];
  const isFollowing = snapshot.matches('following');
  const isWatching = snapshot.matches({ following: 'watching' });

  function status(): string {
    if (isFollowing) return isWatching ? text.watching(tabs.length) : text.waiting;
    return snapshot.matches('stopped') ? text.stopped : text.unavailable;
  }

  function choose({ id, machine }: LiveActor): void {
    send({ type: 'actor.chosen', id });
    if (machine !== chart.id) navigate(inspectorHref({ machine, mode: 'live' }), { replace: true });
  }

  return (
    <Workbench
      key={chart.id}
      chart={chart}
      activeStates={actor?.states}
      takenTransitions={step?.transitions}
    >
      <Stack gap="4">
        <chakra.h2 textStyle="subheading">{text.title}</chakra.h2>
        <Text role="status" textStyle="small" color="fg.muted">
          {status()} {isWatching && !actor && text.notRunning}
        </Text>
        <Flex gap="3" wrap="wrap" align="center">
          <Button
            variant="outline"
            size="sm"
            onClick={() => send({ type: isFollowing ? 'following.stopped' : 'following.resumed' })}
          >
            {isFollowing ? text.stop : text.resume}
          </Button>
          {isPast && (
            <Button size="sm" onClick={() => send({ type: 'step.chosen' })}>
              {text.backToLive}
            </Button>
          )}
          {isFollowing && !isWatching && (
            <chakra.a
              href="/"
              target="_blank"
              paddingBlock="3"
              textStyle="label"
              color="brand.fg"
              textDecoration="underline"
            >
              {text.openShop}
            </chakra.a>
          )}
        </Flex>
        {isWatching && (
          <LiveActors actors={actors} tabs={tabs} current={actor?.id} onChoose={choose} />
        )}
        {actor && (
          <>
            <Position
              chart={chart}
              caption={isPast && step ? text.pastPosition(clock.format(step.at)) : text.position}
              states={actor.states}
            />
            <LiveContext context={actor.context} />
          </>
        )}
        <PanelSection title={text.timeline}>
          {timeline.length === 0 && <Text textStyle="small">{text.noStep}</Text>}
          <Stack as="ol" gap="2" maxBlockSize="80" overflowY="auto" padding="1" margin="-1">
            {timeline.map((one) => (
              <li key={one.number}>
                <StepButton
                  label={stepLabel(chart, one.transitions)}
                  detail={`${clock.format(one.at)} → ${positionLabel(chart, one.actor.states)}`}
                  isCurrent={isPast && one === step}
                  onPress={() => send({ type: 'step.chosen', step: one })}
                />
              </li>
            ))}
          </Stack>
        </PanelSection>
      </Stack>
    </Workbench>
  );
}
