import { Box, chakra, Flex, Grid, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order } from '#api/schema.d.ts';
import { hasTag } from '#machines/orders/statuses.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { STATUS_LOOKS } from './looks.ts';
import { timelineOf, type TimelineStep } from './timeline-steps.ts';

export function Timeline({ order }: { order: Order }): ReactElement {
  const texts = useTexts();
  const steps = timelineOf(order, texts);
  return (
    <ol>
      {steps.map((step, index) => (
        <Milestone key={step.status} step={step} next={steps[index + 1]} />
      ))}
    </ol>
  );
}

interface MilestoneProps {
  step: TimelineStep;
  next: TimelineStep | undefined;
}

function Milestone({ step, next }: MilestoneProps): ReactElement {
  const isSetback = hasTag(step.status, 'calledOff');
  const Icon = step.isDone && !isSetback ? Check : STATUS_LOOKS[step.status].Icon;
  const details = step.details.filter(Boolean);
  return (
    <chakra.li display="flex" gap="3" colorPalette={isSetback ? 'danger' : 'success'}>
      <Flex direction="column" align="center">
        <Grid
          placeItems="center"
          flexShrink={0}
          boxSize="9"
          borderRadius="full"
          bg={step.isDone ? 'colorPalette.solid' : 'bg.subtle'}
          color={step.isDone ? 'colorPalette.contrast' : 'fg.muted'}
        >
          <Icon size={18} />
        </Grid>
        {next && (
          <Box
            flex="1"
            margin="1"
            minBlockSize="3"
            borderInlineStartWidth="2px"
            borderStyle={next.isDone ? 'solid' : 'dashed'}
            borderColor={next.isDone ? 'colorPalette.solid' : 'neutral.muted'}
          />
        )}
      </Flex>
      <Box
        minInlineSize={0}
        paddingBlockStart={details.length > 0 ? 0 : '1.5'}
        paddingBlockEnd={next && '3'}
      >
        <Text fontWeight="semibold">{step.text}</Text>
        {details.map((detail) => (
          <Text key={detail} textStyle="small" color="fg.muted" overflowWrap="anywhere">
            {detail}
          </Text>
        ))}
      </Box>
    </chakra.li>
  );
}
