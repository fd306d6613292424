import { MAX_FILE_BYTES } from '../base/limits';
import { ESCAPE, type Input, inputOf } from './inputs';

const CTRL_C = '\x03';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

/** Each kind of escape sequence after its ESC: in whole, and as any beginning that more input could complete. */
const SEQUENCE_KINDS = [
  // A mouse report of the old kind, with three raw bytes.
  { whole: /\[M.{3}/, begun: /\[M.{0,2}/ },
  // A function key of the Linux console.
  { whole: /\[\[[A-E]/, begun: /\[\[/ },
  // A control sequence. rxvt ends those of its shifted keys with "$", which elsewhere is never the end.
  { whole: /\[\d+\$|\[[0-?]*[ -/]*[@-~]/, begun: /\[(?!\d+\$)[0-?]*[ -/]*/ },
  // A string, such as the answer about a colour. urxvt ends it with a bare ESC, and the next sequence ends it too.
  {
    whole: /[\]P_^][^\x07\x1b]*(?:\x07|\x1b\\|(?=\x1b[[\]O_])|\x1b)/,
    begun: /[\]P_^][^\x07\x1b]*\x1b?/,
  },
  // An arrow, a function key or the keypad, in application mode.
  { whole: /O[\d;]*[ -~]/, begun: /O[\d;]*/ },
];
const anyKind = (form: 'whole' | 'begun') => SEQUENCE_KINDS.map((kind) => kind[form].source).join('|');
const WHOLE_SEQUENCE = new RegExp(`^${ESCAPE}(?:${anyKind('whole')})`, 's');
const BEGUN_SEQUENCE = new RegExp(`^${ESCAPE}(?:${anyKind('begun')})?$`, 's');

/** How the terminal's answers and mouse reports begin. No key does, so the rest of one is waited for however long. */
const BEGUN_REPORT = /^\x1b(?:\]11;|_Gi=|P>\||\[[?<]\d|\[0n)/;

/** Cuts what a terminal sends into inputs, however it arrives. Sequences that mean nothing here are dropped. */
export class Decoder {
  #pending = '';
  /** The text of a paste that has begun. */
  #paste?: string;
  /** What the input ended with when it last fell silent, if nothing has come since. */
  #beforeSilence?: 'escape' | 'unfinished';

  /** Whether it holds the start of a paste or of a sequence, which may turn out to be a lone Escape. */
  get isWaiting(): boolean {
    return this.#paste !== undefined || this.#pending !== '';
  }

  get holdsLoneEscape(): boolean {
    return this.#paste === undefined && this.#pending === ESCAPE;
  }

  push(chunk: string): Input[] {
    // The end of a paste or a report can be lost. What follows a silence may still be its text, but for these two keys.
    if (this.#beforeSilence === 'unfinished' && [ESCAPE, CTRL_C].includes(chunk)) {
      this.#paste = undefined;
      this.#pending = '';
    }
    // A report that was split just after its ESC must not be taken for typing.
    if (this.#beforeSilence === 'escape' && BEGUN_REPORT.test(ESCAPE + chunk)) this.#pending = ESCAPE;
    this.#beforeSilence = undefined;
    this.#pending += chunk;
    const inputs: Input[] = [];
    while (this.#paste === undefined ? this.#takeSequence(inputs) : this.#takePaste(inputs));
    return inputs;
  }

  /** Says that input has fallen silent, and returns whatever was only waiting to see if more would follow. */
  flush(): Input[] {
    const pending = this.#pending;
    const isComplete = pending.endsWith(ESCAPE);
    if (this.#paste !== undefined || (BEGUN_REPORT.test(pending) && !isComplete)) {
      this.#beforeSilence = 'unfinished';
      return [];
    }
    this.#pending = '';
    if (!isComplete) return [];
    this.#beforeSilence = 'escape';
    const input = inputOf(pending);
    return input ? [input] : [];
  }

  #takeSequence(inputs: Input[]): boolean {
    const pending = this.#pending;
    if (pending === '' || BEGUN_SEQUENCE.test(pending)) return false;
    // No key here uses Alt, so Escape and a plain key are two presses that a slow link has brought together.
    const sequence = WHOLE_SEQUENCE.exec(pending)?.[0] ?? String.fromCodePoint(pending.codePointAt(0) ?? 0);
    this.#pending = pending.slice(sequence.length);
    if (sequence === PASTE_START) this.#paste = '';
    const input = inputOf(sequence);
    if (input) inputs.push(input);
    return true;
  }

  #takePaste(inputs: Input[]): boolean {
    const end = this.#pending.indexOf(PASTE_END);
    const taken = end < 0 ? Math.max(this.#pending.length - PASTE_END.length, 0) : end;
    const text = this.#paste ?? '';
    // Just enough is kept of an oversized paste for the reader to refuse it.
    this.#paste = text.length > MAX_FILE_BYTES ? text : text + this.#pending.slice(0, taken);
    this.#pending = this.#pending.slice(end < 0 ? taken : end + PASTE_END.length);
    if (end < 0) return false;
    inputs.push({ type: 'paste', text: this.#paste });
    this.#paste = undefined;
    return true;
  }
}
