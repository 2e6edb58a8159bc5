import { sliderMachine } from '#machines/catalogue/slider.ts';
import { after } from '../support/model.ts';

const ofSeveral = (event) => (state) => state.context.count > 1 && event;

export const sliderModels = [false, true].map((prefersStillness) => ({
  machine: sliderMachine,
  title: prefersStillness ? 'under reduced motion' : 'by default',
  input: { prefersStillness },
  facts: ({ count, index, isHovered, isFocused }) => [count, index, isHovered, isFocused],
  cases: ({ value, context: { index, isHovered, isFocused } }, move) =>
    /seconds|swipes|one slide/.test(move) ? [value, index] : [value, isHovered, isFocused],
  moves: {
    'three slides come': { type: 'slides.counted', count: 3 },
    'one slide is left': { type: 'slides.counted', count: 1 },
    'six seconds pass': after('slideTime'),
    'the pointer enters': { type: 'hover.changed', isHovered: true },
    'the pointer leaves': { type: 'hover.changed', isHovered: false },
    'the focus enters': { type: 'focus.changed', isFocused: true },
    'the focus leaves': { type: 'focus.changed', isFocused: false },
    'presses pause or play': { type: 'rotation.toggled' },
    'chooses the last slide': ofSeveral({ type: 'slide.chosen', index: 2 }),
    'swipes forwards': ofSeveral({ type: 'slide.stepped', step: 1 }),
    'swipes backwards': ofSeveral({ type: 'slide.stepped', step: -1 }),
  },
}));
