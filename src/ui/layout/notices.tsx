import { chakra } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import { useDeferredValue, type ReactElement } from 'react';
import { useApp, useTexts } from '#ui/actors/app-context.ts';
import { Toast } from './toast.tsx';

/** Always mounted: a screen reader only announces what enters a live region that it already knows. */
export function Notices(): ReactElement {
  const texts = useTexts();
  const actor = useApp().actors.notices;
  // What the shopper has just done is drawn first, and its notice a moment later.
  const notices = useDeferredValue(useSelector(actor, ({ context }) => context.notices));
  const hold = (): void => {
    actor.send({ type: 'reading.started' });
  };
  const release = (): void => {
    actor.send({ type: 'reading.ended' });
  };
  return (
    <chakra.section
      aria-label={texts.layout.notices}
      aria-live="polite"
      position="fixed"
      zIndex="toast"
      // On a phone, clear of a sticky bar at the foot of the page.
      insetBlockEnd={{ base: '5.5rem', lg: '6' }}
      css={{
        'body:has([data-selection-bar]) &': { insetBlockEnd: { base: '8.5rem', md: '5.5rem' } },
      }}
      insetInlineStart={{ base: '3', lg: '6' }}
      inlineSize="min(100% - 1.5rem, 26rem)"
      display="flex"
      flexDirection="column"
      gap="2"
      pointerEvents="none"
      onPointerEnter={hold}
      onPointerLeave={release}
      onFocus={hold}
      onBlur={release}
    >
      {notices.map((notice) => (
        <Toast
          key={notice.id}
          notice={notice}
          onDismiss={() => {
            // A removed element reports neither the pointer nor the focus leaving it.
            release();
            actor.send({ type: 'notice.dismissed', id: notice.id });
          }}
        />
      ))}
    </chakra.section>
  );
}
