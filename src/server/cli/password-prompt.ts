import { createInterface } from 'node:readline';
import { cliMessages } from '#domain/messages/cli.ts';
import { validationMessages } from '#domain/messages/validation.ts';
import { Mistake } from '#server/platform/mistake.ts';

/** Asks twice at a terminal, without echo. Otherwise it takes the first line of standard input. */
export async function askPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  // With no output, what is typed is shown nowhere.
  const reader = createInterface({ input: process.stdin, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done || line.value === '') throw new Mistake(cliMessages.passwordMissing);
    // Windows puts a byte-order mark in front of piped text.
    return line.value.replace(/^\uFEFF/, '');
  };

  try {
    const password = await ask(cliMessages.passwordPrompt);
    if (terminal && (await ask(cliMessages.confirmationPrompt)) !== password) {
      throw new Mistake(validationMessages.passwordMismatch);
    }
    return password;
  } finally {
    reader.close();
  }
}
