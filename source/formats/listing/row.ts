// Tells the lines of a listing apart: comments, titles, rows of cells and pairs of coordinates.
import { isComment } from '../text/comments';
import { areClear, marksIn } from './marks';

/** Spreadsheets and number libraries also write 1.0, 1.000e+00 and TRUE. */
const VALUE = String.raw`(?:[01](?:\.0*)?(?:e\+0+)?|true|false)`;
export const ZERO_OR_ONE = new RegExp(`^${VALUE}$`, 'i');

/** What is typed at the prompt after a grid. */
export const PROMPT_KEY = /^[nq]$/;

const SIGNS_OF_NUMBERS = [
  /^[\d\s,;"]+$|^\d+ ?x ?\d+$/i,
  // A value between separators, or two at an end of the line.
  new RegExp(`(?:^|[,;\t])[ "]*${VALUE}[ "]*(?:[,;\t]|$)`, 'i'),
  new RegExp(String.raw`^${VALUE} +${VALUE}(?!\w)|\b${VALUE} +${VALUE}$`, 'i'),
  // Values with a stray letter among them.
  /^[01](?!.*\p{L}{2})|^\S\s*[01]+$/u,
];
/** A first cell such as #N/A or #DIV/0!, which makes its row look like a comment. */
const SPREADSHEET_ERROR = /^#(?:[A-Z/\d]{3,}[!?]?|#+)[,;\t]/;
/** Two numbers or more, perhaps in brackets, and no letter but an exponent's. */
const SIGNED_NUMBERS = /^[([{]*[\s"]*[+-]?\d[\d.e+]*[\s,;"]+[+-]?\d(?:\P{L}|e)*$/iu;
const USUAL_MARKS = /^(?:[#*oOxX\s,;]+|##[^\p{L}\d]+)$/u;
const DIGIT_OR_WORD = /\d|(\p{L})(?!\1)\p{L}/iu;
const LONGEST_SAMPLE = 1000;

const INTEGER = String.raw`"?([+-]?\d{1,160}(?:\.0*|(?:\.\d{1,20})?[eE]\+?\d\d?)?)"?`;
const TWO_INTEGERS = String.raw`${INTEGER}(?:\s*[,;]\s*|\s+)${INTEGER}`;
const BARE_PAIR = new RegExp(String.raw`^${TWO_INTEGERS}[\s,;]*$`);
const BRACKETED_PAIR = new RegExp(String.raw`[([{]\s*${TWO_INTEGERS}\s*[)\]}]`, 'g');
/** As in "3,4 5,6". With only 0 and 1 that could be a row with decimal commas. */
const PAIRS_IN_A_LINE = /^(?=.*[2-9])-?\d+,-?\d+(?:[\s;]+-?\d+,-?\d+)+[\s;]*$/;
const ANY_PAIR = new RegExp(TWO_INTEGERS, 'g');
/** What comes before a list of lists in a program's source. */
const ASSIGNMENT = /^\s*[\w ]{1,40}=\s*(?=[[({]\s*[[({])/;

/** Whether a line is surely a comment, and not a row that starts with a live `#`. */
export function isRemark(line: string): boolean {
  if (line[0] !== '#') return line[0] === '!';
  const isInTwoMarks = /^#[-#_0·□○░\s,;|]*$/.test(line) && !/^#+ +0+$/.test(line);
  return /^#[^#.\s]|^#+ +[^#.\s]/.test(line) && !isInTwoMarks && !SPREADSHEET_ERROR.test(line);
}

/** Whether a line is a row, a pair or a size. A row with a mistake in it counts, lest it be skipped as a title. */
export function isRow(line: string): boolean {
  const sample = unbracketed(line).slice(0, LONGEST_SAMPLE);
  if ([SIGNED_NUMBERS, USUAL_MARKS].some((form) => form.test(sample))) return true;
  if (isNumeric(sample) || areClear(marksIn(withPlainValues(sample)))) return true;
  return /[._-]/.test(sample) && !DIGIT_OR_WORD.test(sample);
}

/** A row in which values such as 1.0 and TRUE are written as 0 and 1. */
export function withPlainValues(row: string): string {
  return row.replace(/[^\s,;|"]{2,}/g, (field) => (ZERO_OR_ONE.test(field) ? digitOf(field) : field));
}

export function digitOf(value: string): string {
  return /^[1t]/i.test(value) ? '1' : '0';
}

/** Whether a line is a size, or a row of 0 and 1 that may have a mistake in it. */
export function isNumeric(line: string): boolean {
  const sample = line.slice(0, LONGEST_SAMPLE);
  if (isComment(sample)) return SPREADSHEET_ERROR.test(sample);
  return SIGNS_OF_NUMBERS.some((sign) => sign.test(sample));
}

/** A row without the brackets that a program's source puts round it. */
export function unbracketed(whole: string): string {
  const line = withoutAssignment(whole);
  if (!/^\s*[[\](){}]/.test(line)) return line;
  return line.replace(/^\s*[[({]*/, '').replace(/[\])}]{1,3}[,;]? {0,9}$/, '');
}

export function withoutAssignment(source: string): string {
  return source.replace(ASSIGNMENT, '');
}

/** The pairs of whole numbers that a line consists of. */
export function pairsIn(whole: string): [string, string][] | undefined {
  const line = withoutAssignment(whole);
  const bare = BARE_PAIR.test(line) || PAIRS_IN_A_LINE.test(line);
  if (!bare && /[^\s,;[\](){}]/.test(line.replace(BRACKETED_PAIR, ''))) return undefined;
  const pairs: [string, string][] = [];
  for (const match of line.matchAll(bare ? ANY_PAIR : BRACKETED_PAIR)) {
    const [first, second] = [digitsOf(match[1]), digitsOf(match[2])];
    if (!first || !second) return undefined;
    pairs.push([first, second]);
  }
  return pairs;
}

/** A whole number that may be written as 12.0 or 1.2e+01, in plain digits. */
function digitsOf(number: string): string | undefined {
  if (!/[.e]/i.test(number)) return number;
  return Number.isSafeInteger(Number(number)) ? String(Number(number)) : undefined;
}
