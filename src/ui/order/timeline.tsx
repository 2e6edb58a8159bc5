import { Box, chakra, Grid, Text } from '@chakra-ui/react';
import { Banknote, Check, ClipboardCheck, Truck, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order, OrderStatus } from '#api/schema.d.ts';
import { formatDay, formatDayAndTime } from '#domain/dates.ts';
import { orderPageMessages } from '#domain/messages/order-page.ts';
import { formatMoney, toMillimes } from '#domain/money.ts';

const messages = orderPageMessages.timeline;

interface Step {
  icon: LucideIcon;
  isDone: boolean;
  text: string;
  detail?: string;
}

function stepsOf(order: Order): Step[] {
  const { createdAt, paidAt, deliveredAt } = order;
  const total = formatMoney(toMillimes(order.totalPrice), order.priceDecimals);
  const authorOf = (status: OrderStatus): string | undefined => {
    const name = order.history.find((entry) => entry.status === status)?.by;
    return name && messages.by(name);
  };
  return [
    {
      icon: ClipboardCheck,
      isDone: true,
      text: messages.placed,
      detail: formatDayAndTime(createdAt),
    },
    {
      icon: Banknote,
      isDone: order.isPaid,
      text: paidAt ? messages.paid(formatDay(paidAt)) : messages.notPaid,
      detail: paidAt ? authorOf('paid') : messages.paymentToCome(total),
    },
    {
      icon: Truck,
      isDone: order.isDelivered,
      text: deliveredAt ? messages.delivered(formatDay(deliveredAt)) : messages.notDelivered,
      detail: authorOf('delivered'),
    },
  ];
}

export function Timeline({ order }: { order: Order }): ReactElement {
  const steps = stepsOf(order);
  return (
    <Grid as="ol" md={{ gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' }}>
      {steps.map((step, index) => (
        <Milestone key={index} step={step} next={steps[index + 1]} />
      ))}
    </Grid>
  );
}

function Milestone({ step, next }: { step: Step; next: Step | undefined }): ReactElement {
  const Icon = step.isDone ? Check : step.icon;
  return (
    <chakra.li display="flex" flexDirection={{ md: 'column' }} gap="3">
      <Box display="flex" flexDirection={{ base: 'column', md: 'row' }} alignItems="center">
        <Grid
          placeItems="center"
          flexShrink={0}
          boxSize="10"
          borderRadius="full"
          bg={step.isDone ? 'success.solid' : 'bg.subtle'}
          color={step.isDone ? 'success.contrast' : 'fg.muted'}
        >
          <Icon size={20} />
        </Grid>
        {next && (
          <Box
            flex="1"
            margin="1.5"
            minBlockSize={{ base: '4', md: 0 }}
            borderInlineStartWidth={{ base: '2px', md: 0 }}
            borderBlockStartWidth={{ md: '2px' }}
            borderStyle={next.isDone ? 'solid' : 'dashed'}
            borderColor={next.isDone ? 'success.solid' : 'neutral.muted'}
          />
        )}
      </Box>
      <Box
        minInlineSize={0}
        paddingInlineEnd="3"
        paddingBlockStart={{ base: step.detail ? 0 : '2', md: 0 }}
      >
        <Text fontWeight="semibold">{step.text}</Text>
        {step.detail && (
          <Text textStyle="small" color="fg.muted" overflowWrap="anywhere">
            {step.detail}
          </Text>
        )}
      </Box>
    </chakra.li>
  );
}
