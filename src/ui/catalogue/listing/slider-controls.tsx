import { chakra, Flex } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SliderEvent } from '#machines/catalogue/slider.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { IconButton } from '#ui/kit/icon-button.tsx';

/** How many finger-sized dots fit at each width. Past that, a counter stands in for them. */
const DOT_ROOM = { base: 3, sm: 6, md: 12, xl: 21 };

const Dot = chakra('button', {
  base: {
    display: 'grid',
    placeItems: 'center',
    boxSize: 'target',
    borderRadius: 'full',
    cursor: 'pointer',
    _before: {
      content: '""',
      boxSize: '2',
      bg: 'border.strong',
      borderRadius: 'full',
      forcedColorAdjust: 'none',
      transition: 'width {durations.moderate}, background {durations.moderate}',
    },
    '&[aria-current=true]::before': { width: '7', bg: 'brand.solid' },
  },
});

interface SliderControlsProps {
  index: number;
  count: number;
  isStopped: boolean;
  send: (event: SliderEvent) => void;
}

/** Sits in the gap under the slider, so that its arrival moves nothing. */
export function SliderControls({
  index,
  count,
  isStopped,
  send,
}: SliderControlsProps): ReactElement {
  const text = useTexts().slides.slider;
  const byRoom = (fitting: string, crowded: string): Record<string, string> =>
    Object.fromEntries(
      Object.entries(DOT_ROOM).map(([width, room]) => [width, count <= room ? fitting : crowded]),
    );
  return (
    <Flex
      position="absolute"
      insetInline="0"
      insetBlockStart="100%"
      align="center"
      justify="center"
      paddingBlockStart={{ md: '2' }}
    >
      <IconButton
        label={isStopped ? text.start : text.stop}
        icon={isStopped ? <Play /> : <Pause />}
        onClick={() => {
          send({ type: 'rotation.toggled' });
        }}
      />
      <IconButton
        label={text.previous}
        icon={<ChevronLeft />}
        marginInlineStart="auto"
        onClick={() => {
          send({ type: 'slide.stepped', step: -1 });
        }}
      />
      <chakra.div display={byRoom('flex', 'none')}>
        {Array.from({ length: count }, (_, dot) => (
          <Dot
            key={dot}
            type="button"
            aria-label={text.show(dot + 1)}
            aria-current={dot === index}
            onClick={() => {
              send({ type: 'slide.chosen', index: dot });
            }}
          />
        ))}
      </chakra.div>
      <chakra.span
        display={byRoom('none', 'block')}
        minInlineSize="20"
        textStyle="label"
        textAlign="center"
      >
        {text.rank(index + 1, count)}
      </chakra.span>
      <IconButton
        label={text.next}
        icon={<ChevronRight />}
        onClick={() => {
          send({ type: 'slide.stepped', step: 1 });
        }}
      />
      <chakra.span flex="0 1 {sizes.target}" marginInlineStart="auto" />
    </Flex>
  );
}
