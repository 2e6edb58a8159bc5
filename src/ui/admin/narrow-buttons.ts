/** On the smallest phones, two buttons in a row have room for their words alone. */
export const WORDS_ONLY_WHEN_NARROW = {
  '@media (max-width: 22.99rem)': { '& .lucide': { display: 'none' } },
};
