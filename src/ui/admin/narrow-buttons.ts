/** On the smallest phones, two buttons in a row have room for their words alone. */
export const WORDS_ONLY_WHEN_NARROW = {
  '@media (width < 23rem)': { '& .lucide': { display: 'none' } },
};
