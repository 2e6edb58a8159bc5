import { chakra } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { LazySearchBox, preloadSearchBox } from '#ui/catalogue/listing/lazy-search-box.ts';
import { Dialog } from '#ui/kit/dialog.tsx';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { Skeleton } from '#ui/kit/skeleton.tsx';
import { ErrorBoundary } from './error-boundary.tsx';

/** Holds the dialog at the top: clear of a phone's keyboard, and still while the list grows. */
const AtTop = chakra('div', {
  base: {
    display: 'contents',
    '& > dialog': {
      marginBlockStart: { base: '2', md: '20' },
      maxInlineSize: '2xl',
      maxBlockSize: { md: 'calc(100dvh - 6rem)' },
    },
  },
});

export function HeaderSearch(): ReactElement {
  const text = useTexts().layout;
  const { isOpen, toggle, dismiss } = useDisclosure();
  return (
    <AtTop>
      <IconButton
        label={text.search}
        icon={<Search />}
        aria-haspopup="dialog"
        fontSize="xl"
        onPointerEnter={preloadSearchBox}
        onFocus={preloadSearchBox}
        onClick={toggle}
      />
      <Dialog open={isOpen} shape="wide" title={text.search} onClose={dismiss}>
        <ErrorBoundary>
          <Suspense fallback={<Skeleton blockSize="12" borderRadius="full" />}>
            <LazySearchBox takesFocus onLeave={dismiss} />
          </Suspense>
        </ErrorBoundary>
      </Dialog>
    </AtTop>
  );
}
