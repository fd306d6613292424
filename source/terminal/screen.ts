import { isAscii } from 'node:buffer';
import { SYSTEM_CLOCK } from '../base/clock';
import { drawsOctants, mayHavePixels } from './capabilities';
import type { TerminalEvent } from './events';
import { FlowControl } from './flow-control';
import { KeyStream, LineStream } from './ink-streams';
import type { Input } from './inputs';
import { Keyboard } from './keyboard';
import { Painter, type ScreenBand } from './painter';
import type { PixelSupport } from './pixels/detect';
import { Questions } from './questions';
import {
  ASK_BACKGROUND,
  ASK_NAME,
  ENTER_SCREEN,
  LEAVE_SCREEN,
  moveTo,
  reportHovering,
  STOP_MOUSE,
  setClipboard,
} from './sequences';
import { windowSize } from './standard-streams';

/** A block that East Asian terminals may make two columns wide, and braille, which is three where UTF-8 is not read. */
const SAMPLE_GLYPHS = ['▁', '⠠'];
/** After this long the terminal is said to have no pixels, though a later answer still counts. */
const PIXELS_ANSWER_MS = 1500;

/** The real terminal, for as long as the program has it to itself. */
export class Screen {
  readonly keys = new KeyStream();
  readonly lines = new LineStream((bands) => this.#show(bands));
  readonly #keyboard: Keyboard;
  readonly #flow = new FlowControl(SYSTEM_CLOCK, () => this.#paint());
  readonly #questions = new Questions((text) => this.#sendQuestions(text));
  readonly #painter = new Painter();
  readonly #listeners = new Set<(event: TerminalEvent) => void>();
  #state: 'inactive' | 'active' | 'draining' = 'inactive';
  #bands?: ScreenBand[];
  #needsPainting = false;
  #isHovering = false;
  #hasMeasuredGlyphs = false;
  #pixels: 'unwanted' | 'wanted' | 'supported' = 'unwanted';
  /** Counts the rounds of questions about pixels. Only the last one's answers fit the window. */
  #pixelsRound = 0;

  /** `onHangUp` is called if the terminal goes away. */
  constructor(onHangUp: () => void) {
    this.#keyboard = new Keyboard((input) => this.#receive(input), onHangUp);
    process.stdout.on('error', onHangUp).on('resize', () => this.#resized());
  }

  subscribe = (listener: (event: TerminalEvent) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  copy = (content: Uint8Array): void => {
    process.stdout.write(setClipboard(content));
  };

  trackHover = (isOn: boolean): void => {
    if (this.#state === 'active' && isOn !== this.#isHovering) process.stdout.write(reportHovering(isOn));
    this.#isHovering = isOn;
  };

  /** Finds out whether images can be shown. A `pixels` event follows, and another after each resize. */
  askForPixels = (): void => {
    if (this.#pixels === 'unwanted') this.#pixels = 'wanted';
    if (mayHavePixels()) this.#detectPixels();
    else queueMicrotask(() => this.#usePixels(undefined));
  };

  openKeyboard(): void {
    this.#keyboard.open();
  }

  enter(): void {
    this.#keyboard.open();
    // Answers are still on their way if the screen was never left.
    if (this.#state === 'inactive') this.#questions.forget();
    this.#state = 'active';
    const questions = ASK_BACKGROUND + (mayHavePixels() ? ASK_NAME : '');
    process.stdout.write(ENTER_SCREEN + reportHovering(this.#isHovering) + questions + this.#flow.request());
    this.#emit({ type: 'entered' });
    this.#resized();
  }

  /** Stops drawing, and waits for whatever the terminal still has to say. */
  async drain(): Promise<void> {
    if (this.#state === 'inactive') return;
    this.#state = 'draining';
    process.stdout.write(STOP_MOUSE);
    await this.#flow.drain();
  }

  /** Puts the terminal back as it was. It is synchronous, and safe to call at any time, any number of times. */
  leave = (): void => {
    if (this.#state === 'inactive') return;
    this.leaveInBackground();
    this.#keyboard.close();
  };

  /** As much of `leave` as a job in the background may do: the modes of input belong to the job in the foreground. */
  leaveInBackground(): void {
    if (this.#state === 'inactive') return;
    this.#state = 'inactive';
    process.stdout.write(this.#painter.removeImage() + LEAVE_SCREEN);
  }

  #receive(input: Input): void {
    if (input.type === 'status') this.#flow.answered();
    else if (this.#state !== 'active') return;
    else if (input.type === 'answer') this.#questions.answered(input.sequence);
    else if (input.type === 'key') this.keys.send(input.sequence);
    else if (input.type === 'name') this.#named(input.name);
    else this.#emit(input);
  }

  #named(name: string): void {
    if (!drawsOctants(name)) return;
    this.#painter.useOctants();
    this.#schedulePaint();
  }

  #emit(event: TerminalEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  #resized(): void {
    this.#emit({ type: 'resize', size: windowSize() });
    this.#repaint();
    // A change of font size arrives as a resize.
    if (this.#pixels !== 'unwanted' && mayHavePixels()) this.#detectPixels();
  }

  async #detectPixels(): Promise<void> {
    const round = ++this.#pixelsRound;
    const { detectPixels } = await import('./pixels/detect');
    const isCurrent = () => round === this.#pixelsRound && this.#state === 'active';
    if (!isCurrent()) return;
    const timer = setTimeout(
      () => isCurrent() && this.#pixels !== 'supported' && this.#usePixels(undefined),
      PIXELS_ANSWER_MS,
    );
    const support = await detectPixels(this.#questions, windowSize());
    clearTimeout(timer);
    if (isCurrent()) this.#usePixels(support);
  }

  #usePixels(support: PixelSupport | undefined): void {
    this.#pixels = support ? 'supported' : 'wanted';
    this.#painter.paintImagesWith(support?.imagePainter);
    this.#emit({ type: 'pixels', characterSize: support?.characterSize });
    this.#schedulePaint();
  }

  async #measureGlyphs(): Promise<void> {
    this.#hasMeasuredGlyphs = true;
    const cursors = SAMPLE_GLYPHS.map((glyph) => this.#questions.cursorAfter(moveTo(0, 0) + glyph));
    if ((await Promise.all(cursors)).some(({ column }) => column > 1)) this.#emit({ type: 'wideBlocks' });
  }

  /** Some questions leave marks, and some terminals print those that they do not know, so the screen is drawn again. */
  #sendQuestions(text: string): void {
    if (this.#state !== 'active') return;
    process.stdout.write(this.#painter.removeImage() + text + this.#flow.request());
    this.#repaint();
  }

  #show(bands: ScreenBand[]): void {
    this.#bands = bands;
    this.#schedulePaint();
  }

  #repaint(): void {
    this.#painter.reset();
    this.#schedulePaint();
  }

  /** Several commits in one turn of the event loop make one update. */
  #schedulePaint(): void {
    this.#needsPainting = true;
    queueMicrotask(() => this.#paint());
  }

  #paint(): void {
    if (this.#state !== 'active' || !this.#needsPainting || !this.#bands || !this.#flow.isReady()) return;
    this.#needsPainting = false;
    const update = this.#painter.paint(this.#bands, windowSize().rows, this.#flow.maxUpdateBytes);
    if (!update) return;
    // Glyphs are measured only once the program shows any beyond ASCII, so that --ascii sends none.
    if (this.#hasMeasuredGlyphs || isAscii(update)) this.#sendUpdate(update);
    else this.#measureGlyphs();
    if (this.#painter.isBehind) this.#schedulePaint();
  }

  #sendUpdate(update: Buffer): void {
    const request = this.#flow.request(update.length);
    process.stdout.write(request ? Buffer.concat([update, Buffer.from(request)]) : update);
  }
}
