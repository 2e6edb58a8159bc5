import { chakra, Stack, Text } from '@chakra-ui/react';
import { useId, type ReactElement } from 'react';
import { useApp, useTexts } from '#ui/actors/app-context.ts';
import { useModal } from '#ui/effects/use-modal.ts';
import { Button } from '#ui/kit/button.tsx';
import { SignInForm } from './sign-in-form.tsx';

const Curtain = chakra('dialog', {
  base: {
    inlineSize: '100%',
    blockSize: '100%',
    maxInlineSize: 'none',
    maxBlockSize: 'none',
    padding: '4',
    bg: 'bg',
    color: 'fg',
    overscrollBehavior: 'contain',
    _open: { display: 'flex' },
  },
});

/** Hides the screen of an ended session from whoever comes by. No slip of a finger closes it. */
export default function ResumeDialog({ email }: { email: string }): ReactElement {
  const { login, resume: messages } = useTexts().account;
  const { auth } = useApp().actors;
  const id = useId();
  return (
    <Curtain
      ref={useModal(true)}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
      }}
      // A second Escape cannot be prevented.
      onClose={({ currentTarget }) => {
        if (currentTarget.isConnected) currentTarget.showModal();
      }}
    >
      <Stack gap="5" inlineSize="min(100%, 28rem)" margin="auto">
        <div>
          <chakra.h2 id={id} textStyle="title">
            {login.heading}
          </chakra.h2>
          <Text color="fg.muted" marginBlockStart="2">
            {messages.intro}
          </Text>
        </div>
        <SignInForm resuming={email} />
        <Button
          variant="outline"
          onClick={() => {
            auth.send({ type: 'resumption.declined' });
          }}
        >
          {messages.decline}
        </Button>
      </Stack>
    </Curtain>
  );
}
