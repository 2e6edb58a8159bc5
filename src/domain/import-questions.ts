// What a file leaves open about money or stock. Nothing is imported until the owner has said.
import type { ImportAnswers, ImportQuestion } from '#api/schema.d.ts';
import { importQuestionMessages as messages } from './messages/import-questions.ts';
import { parseDecimal } from './typed-numbers.ts';

export type Topic = ImportQuestion['topic'];

export const TOPICS = Object.keys(messages.titles) as readonly Topic[];

const LOWEST_RATE = 0.0001;
const HIGHEST_RATE = 1000;

/** The dinars in one unit of the file's currency. */
export function rateIn({ rate }: ImportAnswers): number | undefined {
  return rate === undefined ? undefined : parseDecimal(rate, LOWEST_RATE, HIGHEST_RATE);
}

/** What the answer on a topic lacks, in French, or `undefined` when a file can be read with it. */
export function faultOfAnswer(answers: ImportAnswers, topic: Topic): string | undefined {
  if (topic === 'rate') return rateIn(answers) === undefined ? messages.notARate : undefined;
  return answers[topic] === undefined ? messages.unanswered : undefined;
}

export function openQuestions(
  questions: readonly ImportQuestion[],
  answers: ImportAnswers,
): ImportQuestion[] {
  return questions.filter(({ topic }) => faultOfAnswer(answers, topic) !== undefined);
}
