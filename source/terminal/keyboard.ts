import { openSync } from 'node:fs';
import { isatty, ReadStream } from 'node:tty';
import { LifeError } from '../base/errors';
import { Decoder } from './decoder';
import type { Input } from './inputs';
import { STDIN } from './standard-streams';

const TERMINAL_PATH = process.platform === 'win32' ? String.raw`\\.\CONIN$` : '/dev/tty';

/** An Escape that nothing follows for this long was the key itself. */
const LONE_ESCAPE_MS = 30;
/** Anything longer is surely part of a sequence, and its rest is waited for across a slow link. */
const BROKEN_SEQUENCE_MS = 500;

/** The terminal's input, even when standard input is a pipe that brought a pattern. */
function terminalDescriptor(): number {
  try {
    return isatty(STDIN) ? STDIN : openSync(TERMINAL_PATH, 'r+');
  } catch {
    throw new LifeError('There is no terminal to read keys from. Use --print, or life advance.');
  }
}

/**
 * Reads the terminal in raw mode, and reports each input. It has a stream of its own: `process.stdin` has ended if a
 * pattern was typed into it, and closing a stream is the only sure way to stop reading.
 */
export class Keyboard {
  readonly #descriptor = terminalDescriptor();
  readonly #decoder = new Decoder();
  readonly #onInput: (input: Input) => void;
  readonly #onHangUp: () => void;
  #stream?: ReadStream;
  #timer?: NodeJS.Timeout;

  constructor(onInput: (input: Input) => void, onHangUp: () => void) {
    this.#onInput = onInput;
    this.#onHangUp = onHangUp;
  }

  open(): void {
    this.#stream ??= new ReadStream(this.#descriptor)
      .setEncoding('utf8')
      .on('data', (chunk: string) => this.#receive(chunk))
      .on('end', this.#onHangUp)
      .on('error', this.#onHangUp);
    // Node remembers raw mode as set, though a shell changes it while the program is stopped.
    this.#stream.setRawMode(false).setRawMode(true);
  }

  close(): void {
    this.#stream?.setRawMode(false).destroy();
    this.#stream = undefined;
  }

  #receive(chunk: string): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#report(this.#decoder.push(chunk));
    if (!this.#decoder.isWaiting) return;
    // After a long slice of work a timer can be due before input that has already arrived is read.
    const timer = setTimeout(
      () => setImmediate(() => this.#timer === timer && this.#report(this.#decoder.flush())),
      this.#decoder.holdsLoneEscape ? LONE_ESCAPE_MS : BROKEN_SEQUENCE_MS,
    );
    this.#timer = timer;
  }

  #report(inputs: Input[]): void {
    for (const input of inputs) this.#onInput(input);
  }
}
