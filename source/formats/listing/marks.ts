// Which of a listing's two marks is dead. A blank is always dead, and is not counted as a mark.
import { LifeError } from '../../base/errors';
import { quoted } from '../../base/text';

const PLAINLY_DEAD = '._-';
/** These are dead beside a heavier mark, and alive on their own. */
const FAINT = '·□○░';
/** Marks that may share a picture, and all mean alive. */
const SYNONYMS = ['oO*', 'xX'];

/** The different marks in a text, with each set of synonyms as one. */
export function marksIn(text: string): string[] {
  return [...new Set([...new Set(text.replace(/[\s,;|"]+/g, ''))].map(synonymsOf))];
}

function synonymsOf(mark: string): string {
  return SYNONYMS.find((synonyms) => synonyms.includes(mark)) ?? mark;
}

/** 0 is dead too, unless it is drawn on another dead mark. */
function deadOf(marks: readonly string[]): string | undefined {
  const candidates = [...PLAINLY_DEAD, ...(marks.length > 1 ? FAINT : ''), '0'];
  return candidates.find((mark) => marks.includes(mark));
}

/** Whether there is at most one dead mark and one live one. Any other mixture has meanings that we cannot know. */
export function areClear(marks: readonly string[]): boolean {
  const dead = deadOf(marks);
  const live = marks.filter((mark) => mark !== dead);
  return live.length <= 1 && !live.some((mark) => PLAINLY_DEAD.includes(mark));
}

/** The marks that a listing has used so far. */
export class MarkLegend {
  readonly #marks: string[] = [];
  readonly #isZeroOnBlanks: boolean;
  #newMark = /\S/u;

  /** A listing of nothing but 0 and blanks would be empty, unless 0 is its live mark. */
  constructor(isZeroOnBlanks: boolean) {
    this.#isZeroOnBlanks = isZeroOnBlanks;
  }

  get dead(): string | undefined {
    return this.#isZeroOnBlanks ? undefined : deadOf(this.#marks);
  }

  get live(): string | undefined {
    return this.#marks.find((mark) => mark !== this.dead);
  }

  /** Takes a row with a character for each cell, and refuses a mark that does not go with the others. */
  add(row: string): void {
    for (let match = this.#newMark.exec(row); match; match = this.#newMark.exec(row)) {
      const [mark] = match;
      const isClear = this.#isZeroOnBlanks ? mark === '0' : areClear([...this.#marks, synonymsOf(mark)]);
      if (!isClear || /\p{C}|\ufffd/u.test(mark)) throw this.refusal(mark);
      this.#marks.push(synonymsOf(mark));
      this.#newMark = new RegExp(`[^\\s${this.#marks.join('').replace(/[\\\]^-]/g, '\\$&')}]`, 'u');
    }
  }

  refusal(text: string): LifeError {
    const [live = '1'] = this.live === SYNONYMS[0] ? 'O' : (this.live ?? '');
    if (/[2-9]/.test(live) && /^-?\d+$/.test(text)) {
      return new LifeError(
        `${quoted(text)} is not a cell. A table of numbers holds 0 and 1, or two columns for x and y.`,
      );
    }
    const dead = this.dead ?? (live === '1' ? '0' : '.');
    return new LifeError(`${quoted(text)} is not a cell. Write ${live} for alive, and ${dead} for dead.`);
  }
}
