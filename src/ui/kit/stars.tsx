import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { kitMessages } from '#domain/messages/kit.ts';
import { paint } from '#ui/theme/paint.ts';

const LEFT_HALF = 'M10 2.2 7.5 7.2 2.2 8l3.8 3.9-.9 5.4L10 14.7';
const WHOLE = `${LEFT_HALF}l4.9 2.6-.9-5.4L17.8 8l-5.3-.8Z`;
const POSITIONS = [0, 1, 2, 3, 4];

interface StarsProps {
  /** From 0 to 5, drawn to the nearest half. */
  value: number;
  /** The height of a star, in pixels. */
  size?: number;
}

export function Stars({ value, size = 16 }: StarsProps): ReactElement {
  const stars = Math.round(value * 2) / 2;
  return (
    <chakra.svg
      role="img"
      aria-label={stars > 0 ? kitMessages.rating(stars) : kitMessages.noRating}
      viewBox="0 0 100 20"
      inlineSize={`${size * 5}px`}
      blockSize={`${size}px`}
      flexShrink={0}
      _rtl={{ scale: '-1 1' }}
    >
      {POSITIONS.map((position) => (
        <g
          key={position}
          transform={`translate(${position * 20})`}
          strokeWidth="1.5"
          strokeLinejoin="round"
        >
          <path
            d={WHOLE}
            fill="none"
            stroke={paint(stars > position ? 'star' : 'border.strong')}
            opacity={stars > position ? 1 : 0.6}
          />
          {stars > position && (
            <path d={stars >= position + 1 ? WHOLE : LEFT_HALF} fill={paint('star')} />
          )}
        </g>
      ))}
    </chakra.svg>
  );
}
