// The escape sequences that the program sends, by name.

export const CSI = '\x1b[';

const modes = (numbers: readonly number[], isOn: boolean) =>
  numbers.map((mode) => `${CSI}?${mode}${isOn ? 'h' : 'l'}`).join('');

const MODE = {
  wrapping: 7,
  cursor: 25,
  mouseDrags: 1002,
  mouseMoves: 1003,
  mouseInDecimal: 1006,
  alternateScreen: 1049,
  bracketedPaste: 2004,
  synchronizedOutput: 2026,
};

const MODES_ON = [MODE.alternateScreen, MODE.bracketedPaste, MODE.mouseInDecimal, MODE.mouseDrags];
const MODES_OFF = [MODE.wrapping, MODE.cursor];

export const RESET_STYLE = `${CSI}0m`;
export const CLEAR_SCREEN = `${CSI}2J`;
export const ERASE_LINE = `${CSI}2K`;
export const BEGIN_UPDATE = modes([MODE.synchronizedOutput], true);
export const END_UPDATE = modes([MODE.synchronizedOutput], false);
export const ENTER_SCREEN = modes(MODES_ON, true) + modes(MODES_OFF, false);
export const STOP_MOUSE = modes([MODE.mouseMoves, MODE.mouseDrags], false);
/** Without an alternate screen, as in GNU screen and mosh, what is printed next would otherwise land on the grid. */
const ERASE_FROM_TOP = `${CSI}H${CSI}J`;
export const LEAVE_SCREEN =
  RESET_STYLE + ERASE_FROM_TOP + STOP_MOUSE + modes(MODES_OFF, true) + modes(MODES_ON.toReversed(), false);

/** The terminal answers this once it has read everything before it. */
export const ASK_STATUS = `${CSI}5n`;
export const ASK_ATTRIBUTES = `${CSI}c`;
export const ASK_CURSOR = `${CSI}6n`;
export const ASK_NAME = `${CSI}>0q`;
export const ASK_BACKGROUND = '\x1b]11;?\x1b\\';

/** Reports the mouse whenever it moves, or only while a button is down. */
export function reportHovering(isOn: boolean): string {
  return isOn
    ? modes([MODE.mouseMoves], true)
    : modes([MODE.mouseMoves], false) + modes([MODE.mouseDrags], true);
}

export function moveTo(column: number, row: number): string {
  return `${CSI}${row + 1};${column + 1}H`;
}

export function style(...parameters: string[]): string {
  return `${CSI}${parameters.join(';')}m`;
}

export function setClipboard(content: Uint8Array): string {
  return `\x1b]52;c;${Buffer.from(content).toString('base64')}\x07`;
}
