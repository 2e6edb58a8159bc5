import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { liveSlides } from '#machines/catalogue/slider.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { useSlider } from '#ui/actors/use-slider.ts';
import { useSwipe } from '#ui/effects/use-swipe.ts';
import { Hero } from './hero.tsx';
import { SliderControls } from './slider-controls.tsx';
import { SliderSlide } from './slider-slide.tsx';

/** The first slide alone gives the height. The one that leaves stays under the one that fades in. */
const Layer = chakra('div', {
  base: {
    position: 'absolute',
    inset: '0',
    zIndex: 1,
    transition: 'opacity 500ms',
    _first: { position: 'relative' },
    '&[inert]': {
      zIndex: 0,
      opacity: 0,
      visibility: 'hidden',
      transition: 'opacity 0s 500ms, visibility 0s 500ms',
    },
    _motionReduce: { transition: 'none !important' },
  },
});

/** While the owner's slides load, or if they fail to, the hero stands alone. */
export function Slider(): ReactElement {
  const text = useTexts().slides.slider;
  const slides = useRequest(liveSlides).data ?? [];
  const count = slides.length + 1;
  const [snapshot, send] = useSlider(count);
  const { index } = snapshot.context;
  const swipe = useSwipe((step) => {
    send({ type: 'slide.stepped', step });
  });

  const isCarousel = count > 1;
  const layer = (at: number): object =>
    isCarousel
      ? {
          role: 'group',
          'aria-roledescription': text.slideRole,
          'aria-label': text.rank(at + 1, count),
          inert: at !== index,
        }
      : {};
  return (
    <chakra.section
      aria-label={text.label}
      aria-roledescription={isCarousel ? text.role : undefined}
      position="relative"
      marginBlockEnd={{ base: '8', md: '6' }}
      onPointerEnter={() => {
        send({ type: 'hover.changed', isHovered: true });
      }}
      onPointerLeave={() => {
        send({ type: 'hover.changed', isHovered: false });
      }}
      onFocus={({ target }) => {
        // A tapped button keeps the focus, which must not hold the slider for ever.
        send({ type: 'focus.changed', isFocused: target.matches(':focus-visible') });
      }}
      onBlur={() => {
        send({ type: 'focus.changed', isFocused: false });
      }}
    >
      {isCarousel && (
        <SliderControls
          index={index}
          count={count}
          isStopped={snapshot.matches('stopped')}
          send={send}
        />
      )}
      <chakra.div
        aria-live={isCarousel && !snapshot.matches({ playing: 'rotating' }) ? 'polite' : 'off'}
        position="relative"
        isolation="isolate"
        touchAction="pan-y pinch-zoom"
        {...swipe}
      >
        <Layer {...layer(0)}>
          <Hero />
        </Layer>
        {slides.map((slide, at) => (
          <Layer key={slide._id} {...layer(at + 1)}>
            <SliderSlide slide={slide} position={at + 1} isNear={Math.abs(at + 1 - index) <= 1} />
          </Layer>
        ))}
      </chakra.div>
    </chakra.section>
  );
}
