import type { ImportAnswers, ImportQuestion } from '#api/schema.d.ts';
import { rateIn, TOPICS, type Topic } from '#domain/exchange/import-questions.ts';
import { importQuestionMessages as messages } from '#domain/messages/import-questions.ts';

interface Doubt {
  row: number;
  column: string;
  doubt: string;
  /** Those of the topic's answers that make sense here. By default, all. */
  among?: readonly string[];
}

const optionsOn = (topic: Topic): Record<string, string> =>
  topic === 'rate' ? {} : messages.options[topic];

/** What reading asks the owner, answered or not. The first doubt on a topic stands for the others. */
export class Questions {
  readonly answers: ImportAnswers;
  readonly #asked = new Map<Topic, ImportQuestion>();

  constructor(answers: ImportAnswers) {
    this.answers = answers;
  }

  ask(topic: Topic, { row, column, doubt, among }: Doubt): void {
    if (this.#asked.has(topic)) return;
    const options = Object.entries(optionsOn(topic))
      .filter(([value]) => among?.includes(value) ?? true)
      .map(([value, label]) => ({ value, label }));
    const message = messages.doubt(row, column, doubt);
    this.#asked.set(topic, { topic, row, column, message, options });
  }

  asked(): ImportQuestion[] {
    return TOPICS.flatMap((topic) => this.#asked.get(topic) ?? []);
  }

  /** The import's record keeps what the owner answered. */
  notes(): string[] {
    const rate = rateIn(this.answers) ?? 1;
    return TOPICS.flatMap((topic) => {
      if (topic === 'rate')
        return rate === 1 ? [] : messages.converted(String(rate).replace('.', ','));
      const label = optionsOn(topic)[this.answers[topic] ?? ''];
      return label === undefined ? [] : messages.answered(messages.titles[topic], label);
    });
  }
}
