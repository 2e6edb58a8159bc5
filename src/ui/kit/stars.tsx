import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { roundToHalfStar } from '#domain/catalogue/product.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { paint } from '#ui/theme/paint.ts';

const LEFT_HALF = 'l-2.5 5-5.3.8 3.8 3.9-.9 5.4 4.9-2.6';
const WHOLE = `${LEFT_HALF} 4.9 2.6-.9-5.4 3.8-3.9-5.3-.8Z`;
const POSITIONS = [0, 1, 2, 3, 4];

/** A row is three paths, not fifteen elements: a listing draws dozens of rows. */
function row(shapeAt: (position: number) => string | false): string {
  return POSITIONS.map((position) => {
    const shape = shapeAt(position);
    return shape ? `M${position * 20 + 10} 2.2${shape}` : '';
  }).join('');
}

interface StarsProps {
  /** From 0 to 5, drawn to the nearest half and read out as it is. */
  value: number;
  /** The height of a star, in pixels. */
  size?: number;
}

export function Stars({ value, size = 16 }: StarsProps): ReactElement {
  const texts = useTexts();
  const stars = roundToHalfStar(value);
  return (
    <chakra.svg
      role="img"
      aria-label={stars > 0 ? texts.kit.rating(value) : texts.kit.noRating}
      viewBox="0 0 100 20"
      inlineSize={`${size * 5}px`}
      blockSize={`${size}px`}
      flexShrink={0}
      _rtl={{ scale: '-1 1' }}
    >
      <g fill="none" strokeWidth="1.5" strokeLinejoin="round">
        <path d={row((at) => stars <= at && WHOLE)} stroke={paint('border.strong')} opacity="0.6" />
        <path d={row((at) => stars > at && WHOLE)} stroke={paint('star')} />
        <path
          d={row((at) => stars > at && (stars >= at + 1 ? WHOLE : LEFT_HALF))}
          fill={paint('star')}
        />
      </g>
    </chakra.svg>
  );
}
