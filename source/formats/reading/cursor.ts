/** CRLF, LF or a lone CR. Windows makes CR CR LF of a CRLF that is written in text mode. */
const LINE_BREAK = /\r{0,2}\n|\r/g;
const FILLED = /\S/g;

/** A text, and the place in it that is being read, which is the place that a refusal names. */
export class Cursor {
  readonly text: string;
  position = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** The lines that start in a stretch of the text. The cursor stands at the start of each in turn. */
  *lines(from = 0, to = this.text.length): Generator<string> {
    for (let start = from; start < to; ) {
      LINE_BREAK.lastIndex = start;
      const lineBreak = LINE_BREAK.exec(this.text);
      const end = lineBreak?.index ?? this.text.length;
      this.position = start;
      yield this.text.slice(start, end);
      start = end + (lineBreak?.[0].length ?? 0);
    }
  }

  /** The same lines without white space at their ends, and without those that hold nothing else. */
  *filledLines(from = 0): Generator<string> {
    for (let start = this.#next(FILLED, from); start < this.text.length; ) {
      const end = this.#next(LINE_BREAK, start);
      this.position = start;
      yield this.text.slice(start, end).trimEnd();
      start = this.#next(FILLED, end);
    }
  }

  /** Counted only when it is asked for, so that reading need not keep count. */
  lineNumber(): number {
    let number = 1;
    LINE_BREAK.lastIndex = 0;
    while (LINE_BREAK.test(this.text) && LINE_BREAK.lastIndex <= this.position) number++;
    return number;
  }

  #next(wanted: RegExp, from: number): number {
    wanted.lastIndex = from;
    return wanted.exec(this.text)?.index ?? this.text.length;
  }
}
