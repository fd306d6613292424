// A pattern's name, author and comments, as lines that start with # or !.
import { printable } from '../../base/text';
import type { Credits } from '../pattern';

const LONGEST_NAME = 200;
/** Far more than any real file has, and little enough that comments never weigh on memory. */
export const MAX_COMMENT_CHARACTERS = 1_000_000;

export function isComment(line: string): boolean {
  return line[0] === '#' || line[0] === '!';
}

/** Splits a line such as "#N Glider" into its letter, in capitals, and the rest. The letter may be absent. */
export function splitTag(line: string): [tag: string, rest: string] {
  const tag = /^#(?:[a-z](?=\s|$)|[gpr](?=-?\d))/i.exec(line) ?? /^#[CDNO](?![a-z])/.exec(line);
  return tag ? [tag[0][1].toUpperCase(), line.slice(2)] : ['', line.slice(1)];
}

/** Gathers a pattern's name, author and comments from its `#` and `!` lines. */
export class Comments {
  #name?: string;
  #author?: string;
  readonly #comments: string[] = [];
  #room = MAX_COMMENT_CHARACTERS;

  add(line: string): void {
    if (this.#room <= 0) return;
    const [tag, rest] = splitTag(line.slice(0, this.#room));
    this.#room -= line.length;
    // Only the blank after the tag goes: the rest may be the indentation of a table or a drawing.
    const comment = printable(rest).replace(/^ /, '').trimEnd();
    const [label = '', word = ''] = (tag ? null : /^\s*(name|author):/i.exec(comment)) ?? [];
    const credit = comment.slice(label.length).trim().slice(0, LONGEST_NAME) || undefined;

    if (!this.#name && (tag === 'N' || word.toLowerCase() === 'name')) this.#name = credit;
    else if (!this.#author && (tag === 'O' || word.toLowerCase() === 'author')) this.#author = credit;
    else this.#comments.push(comment);
  }

  get credits(): Credits {
    return { name: this.#name, author: this.#author, comments: this.#comments };
  }
}

/** What opens the line of a name, of an author and of a comment. */
interface Labels {
  readonly name: string;
  readonly author: string;
  readonly comment: string;
}

export const HASH_LABELS: Labels = { name: '#N ', author: '#O ', comment: '#C ' };
export const PLAINTEXT_LABELS: Labels = { name: '!Name: ', author: '!Author: ', comment: '!' };

/** Golly reads a line into a fixed buffer, and would take the end of a much longer one for cells. */
const PIECE = /.{1,2000}/gu;

export function commentLines({ name, author, comments = [] }: Credits, labels: Labels): string[] {
  const lines = (label: string, text: string) =>
    (printable(text).match(PIECE) ?? ['']).map((piece) => (label + piece).trimEnd());
  return [
    ...(name ? lines(labels.name, name) : []),
    ...(author ? lines(labels.author, author) : []),
    ...comments.flatMap((comment) => lines(labels.comment, comment)),
  ];
}
