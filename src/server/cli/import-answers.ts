import type { ImportAnswers, ImportQuestion, ImportRemark } from '#api/schema.d.ts';
import { faultOfAnswer, TOPICS } from '#domain/exchange/import-questions.ts';
import { importCommandMessages as messages } from '#domain/messages/import-command.ts';
import { importQuestionMessages } from '#domain/messages/import-questions.ts';
import { Mistake } from '#server/platform/mistake.ts';
import type { Options } from './options.ts';

/** Each topic has the flag of its name. */
export function answersIn(options: Options): ImportAnswers {
  const answers: ImportAnswers = {};
  for (const topic of TOPICS) {
    const answer = options.get(topic);
    if (answer === undefined) continue;
    Object.assign(answers, { [topic]: answer });
    if (topic === 'rate') {
      if (faultOfAnswer(answers, topic) !== undefined) throw new Mistake(messages.notARate(answer));
      continue;
    }
    const known = Object.keys(importQuestionMessages.options[topic]);
    if (!known.includes(answer)) throw new Mistake(messages.notAnAnswer(topic, answer, known));
  }
  return answers;
}

/** Each doubt, then the flag that settles it. */
export class Unanswered extends Mistake {
  readonly remarks: ImportRemark[];

  constructor(questions: readonly ImportQuestion[]) {
    const remarks = questions.map(({ topic, row, column, message, options }) => {
      const remedy = topic === 'rate' ? messages.giveRate : messages.giveAnswer(topic, options);
      return { row, column, message: `${message} ${remedy}` };
    });
    super(remarks.map(({ message }) => message).join(' '));
    this.remarks = remarks;
  }
}
