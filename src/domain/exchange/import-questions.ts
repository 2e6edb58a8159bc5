// What a file leaves open about money or stock. Nothing is imported until the owner has said.
import { importQuestionMessages as messages } from '#domain/messages/import-questions.ts';
import { parseDecimal, type Typed } from '#domain/shared/typed-numbers.ts';

export type Topic = keyof typeof messages.titles;

type Answers = Partial<Record<Topic, Typed>>;

export const TOPICS = Object.keys(messages.titles) as readonly Topic[];

const LOWEST_RATE = 0.0001;
const HIGHEST_RATE = 1000;

/** The dinars in one unit of the file's currency. */
export function rateIn({ rate }: Answers): number | undefined {
  return rate === undefined ? undefined : parseDecimal(rate, LOWEST_RATE, HIGHEST_RATE);
}

/** What the answer on a topic lacks, in French, or `undefined` when a file can be read with it. */
export function faultOfAnswer(answers: Answers, topic: Topic): string | undefined {
  if (topic === 'rate') return rateIn(answers) === undefined ? messages.notARate : undefined;
  return answers[topic] === undefined ? messages.unanswered : undefined;
}

export function openQuestions<Question extends { topic: Topic }>(
  questions: readonly Question[],
  answers: Answers,
): Question[] {
  return questions.filter(({ topic }) => faultOfAnswer(answers, topic) !== undefined);
}
