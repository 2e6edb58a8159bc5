import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { ImportQuestion } from '#api/schema.d.ts';
import { faultOfAnswer } from '#domain/exchange/import-questions.ts';
import { importQuestionMessages as messages } from '#domain/messages/import-questions.ts';
import { answersOf, questionsOf } from '#machines/exchange/context.ts';
import { focusInView } from '#ui/effects/focus-in-view.ts';
import { ChoiceChip } from '#ui/kit/choice-chip.tsx';
import { FieldGroup } from '#ui/kit/field-group.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { withTightQuotes } from './sentences.tsx';
import type { StepProps } from './step.ts';

function Question(props: StepProps & { question: ImportQuestion }): ReactElement {
  const { context, send, question } = props;
  const { topic, message, options } = question;
  const answers = answersOf(context);
  const label = messages.titles[topic];
  const error = context.refusals > 0 ? faultOfAnswer(answers, topic) : undefined;
  const give = (answer: string): void => {
    send({ type: 'question.answered', topic, answer });
  };
  return (
    <Stack gap="2">
      <Text overflowWrap="anywhere">{withTightQuotes(message)}</Text>
      {topic === 'rate' ? (
        <TextField
          name={topic}
          inputMode="decimal"
          autoComplete="off"
          hint={messages.rateHint}
          value={String(answers.rate ?? '')}
          onChange={give}
          {...{ label, error }}
        />
      ) : (
        <FieldGroup {...{ label, error }}>
          <Flex wrap="wrap" gap="2">
            {options.map(({ value, label: option }) => (
              <ChoiceChip
                key={value}
                name={topic}
                checked={answers[topic] === value}
                onChange={() => {
                  give(value);
                }}
              >
                {option}
              </ChoiceChip>
            ))}
          </Flex>
        </FieldGroup>
      )}
    </Stack>
  );
}

export function Questions({ context, send }: StepProps): ReactElement | null {
  const questions = questionsOf(context);
  if (questions.length === 0) return null;
  return (
    <Panel>
      <Stack gap="5">
        <Text
          as="h3"
          ref={focusInView}
          tabIndex={-1}
          outline="none"
          textStyle="label"
          fontSize="lg"
        >
          {messages.heading(questions.length)}
        </Text>
        {questions.map((question) => (
          <Question key={question.topic} {...{ context, send, question }} />
        ))}
      </Stack>
    </Panel>
  );
}
