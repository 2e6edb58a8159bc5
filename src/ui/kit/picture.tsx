import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import {
  DEFAULT_PICTURE_WIDTH,
  isOwnPicture,
  pictureSrc,
  pictureSrcSet,
} from '#domain/shared/pictures.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useBrokenSource } from '#ui/effects/use-broken-source.ts';
import { paint } from '#ui/theme/paint.ts';
import { Paw } from './paw.tsx';

interface PictureProps extends HTMLChakraProps<'span'> {
  src: string | undefined;
  /** Empty when the text beside the picture already names it. */
  alt: string;
  /** How wide it is drawn, as in the `sizes` attribute. */
  sizes: string;
  /** For the picture at the top of a page: fetched first instead of lazily. */
  priority?: boolean;
  fit?: 'contain' | 'cover';
}

/** A square box, unless given an `aspectRatio`, that keeps its size whatever it ends up showing. */
export function Picture(props: PictureProps): ReactElement {
  const { src, alt, sizes, priority, fit = 'contain', ...box } = props;
  const { broken, onError } = useBrokenSource(src);
  return (
    <chakra.span
      display="block"
      position="relative"
      flexShrink={0}
      aspectRatio="1"
      overflow="hidden"
      isolation="isolate"
      bg="bg.picture"
      borderRadius="lg"
      {...box}
    >
      {src && isOwnPicture(src) && !broken ? (
        <chakra.img
          loading={priority ? 'eager' : 'lazy'}
          fetchPriority={priority ? 'high' : undefined}
          // It takes the place of the same picture in the server's page, which must not blink.
          decoding={priority ? 'sync' : 'async'}
          sizes={sizes}
          srcSet={pictureSrcSet(src)}
          src={pictureSrc(src, DEFAULT_PICTURE_WIDTH)}
          alt={alt}
          onError={onError}
          position="absolute"
          boxSize="100%"
          objectFit={fit}
          // Melts a white backdrop into the sand.
          mixBlendMode="multiply"
        />
      ) : (
        <Placeholder alt={alt} />
      )}
    </chakra.span>
  );
}

function Placeholder({ alt }: { alt: string }): ReactElement {
  const texts = useTexts();
  const naming = alt
    ? { role: 'img', 'aria-label': texts.kit.noPicture(alt) }
    : { 'aria-hidden': true };
  return (
    <chakra.svg viewBox="0 0 100 100" position="absolute" boxSize="100%" {...naming}>
      <path d="M31 74V45a19 19 0 0 1 38 0v29Z" fill={paint('fg.onPicture')} opacity="0.22" />
      <Paw fill={paint('fg.onPicture')} transform="translate(39 41) scale(.92)" />
      <path d="M25 74h50" stroke={paint('fg.onPicture')} strokeLinecap="round" />
    </chakra.svg>
  );
}
