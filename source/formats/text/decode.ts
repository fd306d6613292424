import { LifeError } from '../../base/errors';
import { gunzipped, tooLarge } from '../../base/file-bytes';
import { MAX_FILE_BYTES } from '../../base/limits';
import { decodeText } from '../../base/text';
import { PATTERN_LIMIT } from '../size-limits';

const NOT_TEXT: readonly [signatures: string[], cause: string][] = [
  [['PK\x03\x04', 'PK\x05\x06'], 'It is a zip archive or a workbook. Unpack it, or save the sheet as CSV.'],
  [['\x89PNG', 'GIF87a', 'GIF89a', '\xff\xd8\xff', 'II*\0', 'MM\0*'], 'It is an image, not a pattern file.'],
  [['%PDF-'], 'It is a PDF document, not a pattern file.'],
];
const BYTE_ORDER_MARK = '\ufeff';
/** What old systems pad a file with: NUL, and the Ctrl+Z that ends a DOS text. */
const PADDING = '\0\x1a';

/** The text of a pattern file, which may be gzipped. */
export function decode(content: Uint8Array | string): string {
  if (content.length > MAX_FILE_BYTES) throw tooLarge(PATTERN_LIMIT);
  const text = unpadded(typeof content === 'string' ? content : decodeText(textBytesOf(content)));
  if (!/\S/.test(text)) throw new LifeError('It is empty, so there is no pattern to read.');
  return text;
}

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, index) => bytes[index] === character.charCodeAt(0));
}

function textBytesOf(content: Uint8Array): Uint8Array {
  const bytes = gunzipped(content, PATTERN_LIMIT);
  const other = NOT_TEXT.find(([signatures]) => signatures.some((signature) => startsWith(bytes, signature)));
  if (other) throw new LifeError(other[1]);
  return bytes;
}

function unpadded(text: string): string {
  let start = 0;
  let end = text.length;
  while (text[start] === BYTE_ORDER_MARK) start++;
  while (end > start && PADDING.includes(text[end - 1])) end--;
  return text.slice(start, end);
}
