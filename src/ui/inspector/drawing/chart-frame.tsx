import { chakra, Flex } from '@chakra-ui/react';
import { Maximize, Minus, Plus } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { inspectorMessages } from '#domain/messages/inspector.ts';
import type { Box, Size } from '#machines/inspector/layout-text.ts';
import { ZOOM_STEP } from '#ui/effects/pan-zoom.ts';
import { usePanZoom } from '#ui/effects/use-pan-zoom.ts';
import { IconButton } from '#ui/kit/icon-button.tsx';

const words = inspectorMessages.drawing;

const Canvas = chakra('svg', {
  base: {
    boxSize: '100%',
    cursor: 'grab',
    touchAction: 'none',
    userSelect: 'none',
    outlineOffset: '-3px',
    borderStartStartRadius: 'xl',
    borderStartEndRadius: 'xl',
    '& [data-glides]': { _motionSafe: { transition: 'transform 0.3s ease-out' } },
    '& [role=button]': { cursor: 'pointer' },
    '& [role=button]:hover > :first-of-type:not(text)': { stroke: 'brand.solid' },
  },
});

interface ChartFrameProps {
  label: string;
  content: Size;
  followed: Box | undefined;
  children: ReactNode;
}

export function ChartFrame({ label, content, followed, children }: ChartFrameProps): ReactElement {
  const { frameRef, sheetRef, zoom, fit } = usePanZoom(content, followed);
  const helpId = useId();
  return (
    <>
      <Canvas ref={frameRef} role="group" aria-label={label} aria-describedby={helpId} tabIndex={0}>
        <g ref={sheetRef}>{children}</g>
      </Canvas>
      <chakra.p id={helpId} srOnly>
        {words.help}
      </chakra.p>
      <Flex
        position="absolute"
        insetBlockEnd="2"
        insetInlineEnd="2"
        bg="bg.panel"
        borderWidth="1px"
        borderRadius="full"
        boxShadow="sm"
      >
        <IconButton
          label={words.zoomOut}
          icon={<Minus />}
          onClick={() => {
            zoom(1 / ZOOM_STEP);
          }}
        />
        <IconButton
          label={words.zoomIn}
          icon={<Plus />}
          onClick={() => {
            zoom(ZOOM_STEP);
          }}
        />
        <IconButton label={words.fit} icon={<Maximize />} onClick={fit} />
      </Flex>
    </>
  );
}
