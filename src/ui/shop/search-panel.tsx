import { chakra } from '@chakra-ui/react';
import { useId, type ReactElement } from 'react';
import { MAX_KEYWORD_LENGTH } from '#domain/listing.ts';
import { shopMessages } from '#domain/messages/shop.ts';
import { SearchField } from '#ui/kit/search-field.tsx';
import type { PanelProps } from './panel-props.ts';

const text = shopMessages.search;

export function SearchPanel({ snapshot, send }: PanelProps): ReactElement {
  const errorId = useId();
  const isRefused = snapshot.matches({ searching: 'refused' });
  return (
    <chakra.div
      marginBlockStart={{ base: '2', md: '4' }}
      animation="drop {durations.moderate} {easings.out}"
    >
      <SearchField
        label={text.label}
        placeholder={text.placeholder}
        maxLength={MAX_KEYWORD_LENGTH}
        autoFocus={!snapshot.matches({ searching: 'recalled' })}
        aria-invalid={isRefused || undefined}
        aria-describedby={isRefused ? errorId : undefined}
        value={snapshot.context.keyword}
        onChange={(typed) => {
          send({ type: 'keyword.typed', text: typed });
        }}
        onSubmit={() => {
          send({ type: 'search.submitted' });
        }}
      />
      {isRefused && (
        <chakra.p
          id={errorId}
          role="alert"
          textStyle="small"
          color="danger.fg"
          paddingInline="4"
          marginBlockStart="2"
        >
          {text.blank}
        </chakra.p>
      )}
    </chakra.div>
  );
}
