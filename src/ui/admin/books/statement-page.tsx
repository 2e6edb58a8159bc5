import { chakra, Flex, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { StatementReport } from '#api/schema.d.ts';
import { GROUP_OF } from '#domain/books/statement-lines.ts';
import { statementMessages as messages } from '#domain/messages/statements.ts';
import { MONEY_PATH } from '#domain/shared/admin-links.ts';
import { formatMoney, toMillimes } from '#domain/shared/money.ts';
import { statementImportMachine } from '#machines/books/statement-import.ts';
import { useScreen } from '#ui/actors/use-screen.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Page } from '#ui/kit/page.tsx';
import { FileStep } from './statement/file-step.tsx';
import { LineGroups } from './statement/line-groups.tsx';
import { ReviewStep } from './statement/review-step.tsx';

const money = (dinars: number): string => formatMoney(toMillimes(dinars), 3);

function Report({
  report: { payment, received, statement },
}: {
  report: StatementReport;
}): ReactElement {
  const hasFlags =
    received !== statement.expected ||
    statement.lines.some(({ outcome }) => GROUP_OF[outcome] === 'flagged');
  return (
    <>
      <chakra.div ref={takeFocus} tabIndex={-1} outline="none">
        <Alert tone="success" title={messages.recorded(payment, money(received))}>
          {received !== statement.expected && messages.differs(money(statement.expected))}
        </Alert>
      </chakra.div>
      {hasFlags && (
        <ButtonLink href={MONEY_PATH} alignSelf={{ sm: 'start' }}>
          {messages.toFlags}
        </ButtonLink>
      )}
      <LineGroups lines={statement.lines} />
    </>
  );
}

/** The button that was pressed is gone, and was far down the page. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export default function StatementPage(): ReactElement {
  const [snapshot, send] = useScreen(statementImportMachine, {});
  const { context } = snapshot;
  const { courier, file, preview, report } = context;
  return (
    <Page
      title={messages.title}
      intro={file ? undefined : messages.intro}
      back={{ href: MONEY_PATH, label: messages.back }}
      measure="medium"
    >
      <Stack gap="4">
        {file ? (
          <Flex wrap="wrap" align="center" justify="space-between" gap="3">
            <chakra.p minInlineSize={0} overflowWrap="anywhere">
              <chakra.b fontWeight="semibold">{courier}</chakra.b> · <bdi>{file.name}</bdi>
            </chakra.p>
            <Button
              variant="outline"
              size="sm"
              disabled={!snapshot.can({ type: 'import.restarted' })}
              onClick={() => {
                send({ type: 'import.restarted' });
              }}
            >
              {report ? messages.another : messages.otherFile}
            </Button>
          </Flex>
        ) : (
          <FileStep context={context} send={send} />
        )}
        {file && !preview && <Alert>{messages.reading}</Alert>}
        {preview && !report && (
          <ReviewStep {...{ context, send, preview }} isBusy={snapshot.hasTag('busy')} />
        )}
        {report && <Report report={report} />}
      </Stack>
    </Page>
  );
}
