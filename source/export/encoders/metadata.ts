import { printable } from '../../base/text';
import type { Credits } from '../../formats/pattern';

/** Code points that are no characters, and which XML forbids. */
const NON_CHARACTERS = /[\ufffe\uffff]/g;

/** The name and the author, each as one line of plain text, under the keywords that PNG has for them. */
export function metadataOf({
  name = '',
  author = '',
}: Credits): [keyword: 'Title' | 'Author', text: string][] {
  const plain = (text: string) => printable(text).replace(NON_CHARACTERS, '');
  const entries: ReturnType<typeof metadataOf> = [
    ['Title', plain(name)],
    ['Author', plain(author)],
  ];
  return entries.filter(([, text]) => text !== '');
}
