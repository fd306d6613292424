import type * as Encoding from '@exodus/bytes/encoding-lite.js';

/** Bytes are UTF-8, unless a byte order mark says otherwise. */
export function decodeText(bytes: Uint8Array): string {
  // Loading the library takes milliseconds, which a start with no file should not wait for.
  const { legacyHookDecode }: typeof Encoding = require('@exodus/bytes/encoding-lite.js');
  return legacyHookDecode(bytes);
}

/** C0, DEL and C1, which steer a terminal, and the marks that break a line or reverse its direction. */
const CONTROLS = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
const LONGEST_QUOTE = 30;

/** The text as one line that is safe to send to a terminal. */
export function printable(text: string): string {
  return text.replace(/[\t\n]/g, ' ').replace(CONTROLS, '');
}

/** JSON that is safe to send to a terminal, and has the same value. `JSON.stringify` escapes only C0. */
export function printableJson(value: unknown): string {
  const escaped = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(CONTROLS, escaped);
}

/** A short, safe excerpt for a message. Something that cannot be seen is named by its code point. */
export function quoted(text: string): string {
  if (/^[\p{C}\p{Z}]$/u.test(text)) {
    return `U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  }
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '...' : ''}"`;
}

/** A name without what people spell differently: case, spaces, hyphens, underscores, apostrophes and "&". */
export function folded(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[\s_'’-]/g, '');
}

/** What a file's name says that it holds: its extension in lower case, before any ".gz". ".svgz" is ".svg.gz". */
export function extensionOf(path: string): string {
  const name = path.toLowerCase().replace(/\.gz$|(?<=\.svg)z$/, '');
  return /\.([^./\\]+)$/.exec(name)?.[1] ?? '';
}
