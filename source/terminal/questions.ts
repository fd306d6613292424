import type { ScreenPosition } from '../view/camera';
import { ASK_ATTRIBUTES, ASK_CURSOR } from './sequences';

const ATTRIBUTES = /^\x1b\[\?[\d;]*c$/;
const CURSOR = /\x1b\[(\d+);(\d+)R$/;

/** The numbers that a pattern captures in the answers, or none if it is not there. */
export function numbersIn(answers: string, pattern: RegExp): number[] {
  return pattern.exec(answers)?.slice(1).map(Number) ?? [];
}

/**
 * Matches the terminal's answers with questions. A terminal ignores what it does not know, and answers the rest in
 * order. If it stays silent, a question's promise never settles.
 */
export class Questions {
  readonly #send: (text: string) => void;
  #open: { lastAnswer: RegExp; resolve: (answers: string) => void }[] = [];
  #answers = '';

  constructor(send: (text: string) => void) {
    this.#send = send;
  }

  /** All the answers to some questions. Every terminal tells its device attributes, so those mark the end. */
  ask(questions: string): Promise<string> {
    return this.#exchange(questions + ASK_ATTRIBUTES, ATTRIBUTES);
  }

  /** Writes something, and finds out where that leaves the cursor. */
  async cursorAfter(output: string): Promise<ScreenPosition> {
    const [row, column] = numbersIn(await this.#exchange(output + ASK_CURSOR, CURSOR), CURSOR);
    return { column: column - 1, row: row - 1 };
  }

  answered(sequence: string): void {
    if (this.#open.length === 0) return;
    this.#answers += sequence;
    const index = this.#open.findIndex(({ lastAnswer }) => lastAnswer.test(sequence));
    if (index < 0) return;
    this.#open[index].resolve(this.#answers);
    // Any earlier questions have been ignored.
    this.#open.splice(0, index + 1);
    this.#answers = '';
  }

  /** Drops the questions that are still open, whose answers may have gone to another program. */
  forget(): void {
    this.#open = [];
    this.#answers = '';
  }

  #exchange(text: string, lastAnswer: RegExp): Promise<string> {
    return new Promise((resolve) => {
      this.#open.push({ lastAnswer, resolve });
      this.#send(text);
    });
  }
}
