import { chakra } from '@chakra-ui/react';
import { ZoomIn } from 'lucide-react';
import { lazy, Suspense, type ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { Dialog } from '#ui/kit/dialog.tsx';
import { Picture } from '#ui/kit/picture.tsx';
import { Skeleton } from '#ui/kit/skeleton.tsx';
import type { MagnifierProps } from './magnifier.tsx';

/** Stands in when the magnifier's code cannot be fetched: that is not worth losing the page for. */
function PlainPicture({ src, name }: MagnifierProps): ReactElement {
  return <Picture src={src} alt={name} sizes="92vw" />;
}

const Magnifier = lazy(() => import('./magnifier.tsx').catch(() => ({ default: PlainPicture })));

/** A button that covers its positioned parent, and opens the picture in a dialog. */
export function Zoom({ src, name }: MagnifierProps): ReactElement {
  const text = useTexts().product.zoom;
  const dialog = useDisclosure();
  return (
    <>
      <chakra.button
        type="button"
        aria-label={text.open}
        aria-haspopup="dialog"
        onClick={dialog.toggle}
        position="absolute"
        inset="0"
        display="grid"
        placeContent="end"
        padding="3"
        borderRadius="2xl"
        cursor="zoom-in"
      >
        <chakra.span padding="3" bg="bg.panel" color="fg" borderRadius="full" boxShadow="sm">
          <ZoomIn size={20} />
        </chakra.span>
      </chakra.button>
      <Dialog open={dialog.isOpen} onClose={dialog.dismiss} title={name} shape="wide">
        <Suspense fallback={<Skeleton blockSize="min(100dvh - 9rem, 120vw + 2rem)" />}>
          <Magnifier src={src} name={name} />
        </Suspense>
      </Dialog>
    </>
  );
}
