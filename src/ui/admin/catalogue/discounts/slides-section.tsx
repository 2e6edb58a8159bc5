import { Stack } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Slide } from '#api/schema.d.ts';
import { MAX_SLIDES } from '#domain/catalogue/slides.ts';
import { discountMessages } from '#domain/messages/admin-discounts.ts';
import { slideMessages } from '#domain/messages/slides.ts';
import { formatDay } from '#domain/shared/dates.ts';
import { slideEditorMachine } from '#machines/catalogue/admin/slide-editor.ts';
import { allSlides, deleteSlide, moveSlide } from '#machines/catalogue/admin/slides.ts';
import { useApp } from '#ui/actors/app-context.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { useRequest, type RequestView } from '#ui/actors/use-request.ts';
import { useScreen } from '#ui/actors/use-screen.ts';
import { Button } from '#ui/kit/button.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { Skeleton } from '#ui/kit/skeleton.tsx';
import { DeletionDialog } from '../../list/deletion-dialog.tsx';
import { LoadFailure } from '../../load-failure.tsx';
import { Section } from './section.tsx';
import { SlideEditor } from './slide-editor.tsx';
import { SlideRow } from './slide-row.tsx';

const text = discountMessages.slides;

export function SlidesSection(): ReactElement {
  const slides = useRequest(allSlides);
  const [editor, send] = useScreen(slideEditorMachine, {});
  const { slide, isUploading } = editor.context;
  const count = slides.data?.length ?? 0;
  const isFull = count >= MAX_SLIDES;
  const add = (
    <Button
      icon={<Plus />}
      disabled={isFull}
      onClick={() => {
        send({ type: 'editor.opened' });
      }}
    >
      {text.add}
    </Button>
  );
  return (
    <Section
      title={text.title}
      intro={isFull ? slideMessages.tooMany(MAX_SLIDES) : text.intro}
      action={add}
    >
      <SlideList
        slides={slides}
        onEdit={(chosen) => {
          send({ type: 'editor.opened', slide: chosen });
        }}
      />
      {editor.matches('open') && (
        <SlideEditor
          slide={slide}
          position={slide?.position ?? count + 1}
          isAsking={editor.matches({ open: 'asking' })}
          isUploading={isUploading}
          send={send}
          onSaved={() => {
            send({ type: 'slide.saved' });
            slides.reload();
          }}
        />
      )}
    </Section>
  );
}

interface SlideListProps {
  slides: RequestView<Slide[]>;
  onEdit: (slide: Slide) => void;
}

function SlideList({ slides: { data, failure, reload }, onEdit }: SlideListProps): ReactElement {
  const today = formatDay(useApp().clock.now());
  const command = useCommand();
  if (failure) return <LoadFailure failure={failure} onRetry={reload} />;
  if (!data) return <Skeleton blockSize={{ base: '19.5rem', md: '12.75rem' }} borderRadius="xl" />;
  if (data.length === 0) {
    return (
      <EmptyState illustration="parcel" title={text.emptyTitle}>
        {text.emptyText}
      </EmptyState>
    );
  }
  return (
    <>
      <Stack as="ol" gap="2">
        {data.map((slide) => (
          <SlideRow
            key={slide._id}
            slide={slide}
            count={data.length}
            today={today}
            onMove={(position) => {
              command.request(moveSlide(slide, position, reload));
            }}
            onEdit={() => {
              onEdit(slide);
            }}
            onDelete={() => {
              command.request(deleteSlide(slide, reload));
            }}
          />
        ))}
      </Stack>
      <DeletionDialog command={command} />
    </>
  );
}
