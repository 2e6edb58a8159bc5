import { chakra, Text } from '@chakra-ui/react';
import { ScanBarcode } from 'lucide-react';
import type { ReactElement } from 'react';
import { shelfMessages } from '#domain/messages/shelves.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { useCameraScans } from '#ui/effects/use-camera-scans.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';

const { camera: text } = shelfMessages;

interface CameraProps {
  onScan: (code: string) => void;
}

export function CameraScanner({ onScan }: CameraProps): ReactElement {
  const { isOpen, toggle } = useDisclosure();
  return (
    <>
      <Button variant="soft" icon={<ScanBarcode />} alignSelf={{ sm: 'start' }} onClick={toggle}>
        {isOpen ? text.close : text.open}
      </Button>
      {isOpen && <Viewfinder onScan={onScan} />}
    </>
  );
}

function Viewfinder({ onScan }: CameraProps): ReactElement {
  const { ref, hasFailed } = useCameraScans(onScan);
  if (hasFailed) return <Alert tone="warning">{text.refused}</Alert>;
  return (
    <div>
      <chakra.video
        ref={ref}
        muted
        playsInline
        aria-hidden
        inlineSize="full"
        blockSize="40"
        objectFit="cover"
        bg="bg.subtle"
        borderRadius="lg"
      />
      <Text textStyle="small" color="fg.muted" marginBlockStart="2">
        {text.hint}
      </Text>
    </div>
  );
}
