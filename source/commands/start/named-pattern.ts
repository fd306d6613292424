import { LifeError } from '../../base/errors';
import { entryNamed, patternOf } from '../../catalog/catalog';
import { nearestNames } from '../../catalog/search';
import { isApgcode, readApgcode } from '../../formats/apgcode';
import type { Pattern } from '../../formats/pattern';
import { kindOf } from '../../storage/paths';
import { commandHint } from '../command-line/commands';

/** The built-in pattern or the apgcode that a word names. Any other word is refused, with the nearest names. */
export function namedPattern(word: string): Pattern {
  const entry = entryNamed(word);
  if (entry) return patternOf(entry);
  if (isApgcode(word)) return readApgcode(word);
  if (kindOf(word) === 'folder') throw new LifeError(`${word} is a folder, not a file.`);

  const nearest = nearestNames(word.replace(/\.\w+$/, ''));
  const names =
    nearest.length > 0 ? `Nearest names: ${nearest.join(', ')}.` : 'See life patterns for the names.';
  throw new LifeError(
    `"${word}" is no file, built-in pattern or apgcode.\n${[commandHint(word), names].filter(Boolean).join(' ')}`,
  );
}
