import xterm from '@xterm/headless';

/** A terminal emulator, with ways to read its screen. */
export class Emulator {
  terminal;

  constructor(columns, rows) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  }

  write(output) {
    return new Promise((resolve) => this.terminal.write(output, resolve));
  }

  /** The screen, with any scrollback above it. Lines that wrapped are joined. */
  get text() {
    const { active } = this.terminal.buffer;
    const lines = Array.from({ length: active.length }, (_, row) => active.getLine(row));
    return lines
      .map((line) => (line.isWrapped ? '' : '\n') + line.translateToString(true))
      .join('')
      .slice(1);
  }

  /** Each character's glyph and colours. A blank shows no foreground, so it is given none. */
  get characters() {
    const { rows, cols, buffer } = this.terminal;
    return Array.from({ length: rows * cols }, (_, at) => {
      const cell = buffer.active.getLine(Math.floor(at / cols)).getCell(at % cols);
      const glyph = cell.getChars() || ' ';
      return `${glyph} ${glyph === ' ' ? '' : cell.getFgColor()} on ${cell.getBgColor()}`;
    });
  }
}
