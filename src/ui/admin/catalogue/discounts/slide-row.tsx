import { chakra, Flex } from '@chakra-ui/react';
import { ArrowDown, ArrowUp, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Slide } from '#api/schema.d.ts';
import { slideStatus } from '#domain/catalogue/slides.ts';
import { discountMessages } from '#domain/messages/admin-discounts.ts';
import { adminMessages } from '#domain/messages/admin.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { Picture } from '#ui/kit/picture.tsx';

const text = discountMessages.slides;
const TONES = { live: 'success', scheduled: 'brand', ended: 'neutral' } as const;
const LONG_DAY = new Intl.DateTimeFormat('fr', { dateStyle: 'long', timeZone: 'UTC' });

function periodOf({ startsOn, endsOn }: Slide): string {
  const [start, end] = [startsOn, endsOn].map((day) => day && LONG_DAY.format(new Date(day)));
  if (start) return end ? text.between(start, end) : text.from(start);
  return end ? text.until(end) : text.always;
}

interface SlideRowProps {
  slide: Slide;
  count: number;
  today: string;
  onMove: (position: number) => void;
  onEdit: () => void;
  onDelete: () => void;
}

export function SlideRow(props: SlideRowProps): ReactElement {
  const { slide, count, today, onMove, onEdit, onDelete } = props;
  const { title, position } = slide;
  const status = slideStatus(slide, today);
  // Not `disabled`, which would drop the focus from a slide that has just reached an end.
  const moveTo = (target: number): { 'aria-disabled': boolean; onClick?: () => void } =>
    target < 1 || target > count
      ? { 'aria-disabled': true }
      : {
          'aria-disabled': false,
          onClick: () => {
            onMove(target);
          },
        };
  return (
    <Flex
      as="li"
      wrap="wrap"
      align="center"
      columnGap="4"
      rowGap="2"
      padding="3"
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="xl"
    >
      <Picture src={slide.image} alt="" sizes="72px" boxSize="4.5rem" />
      <chakra.div flex="1 1 9rem" minInlineSize={0}>
        <chakra.h3
          dir="auto"
          fontWeight="semibold"
          lineHeight="1.3"
          overflowWrap="anywhere"
          inlineSize="fit"
        >
          {title}
        </chakra.h3>
        <Flex wrap="wrap" align="center" columnGap="2" rowGap="1" marginBlockStart="1.5">
          <Badge tone={TONES[status]}>{text.status[status]}</Badge>
          <chakra.span textStyle="small" color="fg.muted">
            {periodOf(slide)}
          </chakra.span>
        </Flex>
      </chakra.div>
      <Flex gap="1.5" inlineSize={{ base: 'full', md: 'auto' }}>
        <IconButton label={text.moveUp(title)} icon={<ArrowUp />} {...moveTo(position - 1)} />
        <IconButton label={text.moveDown(title)} icon={<ArrowDown />} {...moveTo(position + 1)} />
        <IconButton
          variant="soft"
          label={adminMessages.edit(title)}
          icon={<Pencil />}
          marginInlineStart="auto"
          onClick={onEdit}
        />
        <IconButton
          tone="danger"
          label={adminMessages.removeOne(title)}
          icon={<Trash2 />}
          onClick={onDelete}
        />
      </Flex>
    </Flex>
  );
}
