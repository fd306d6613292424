import { accessSync, constants } from 'node:fs';
import { LifeError } from '../../base/errors';
import { nearestByTypos } from '../../base/typos';
import { entryNamed, patternOf } from '../../catalog/catalog';
import { nearestNames } from '../../catalog/search';
import { isApgcode, readApgcode } from '../../formats/apgcode';
import type { Pattern } from '../../formats/pattern';
import { catalogEntry, RULE_CATALOG } from '../../rules/names';
import type { RuleString } from '../../rules/rule-string';
import { explained } from '../../storage/file-errors';
import { expandHome, kindOf } from '../../storage/paths';
import { readRule } from '../../storage/rule-files';
import { commandHint } from '../command-line/commands';

/** The rule that a word names. A pattern of the same name comes first, unless a soup is asked for. */
export function namedRule(word: string, isSoup: boolean): RuleString | undefined {
  const isPattern = !isSoup && (entryNamed(word) !== undefined || isApgcode(word));
  return !isPattern && catalogEntry(word) ? readRule(word, '.') : undefined;
}

/** The built-in pattern or the apgcode that a word names. Any other word is refused, with the nearest names. */
export function namedPattern(word: string): Pattern {
  const entry = entryNamed(word);
  if (entry) return patternOf(entry);
  if (isApgcode(word)) return readApgcode(word);
  if (kindOf(word) === 'folder') {
    explained(`Cannot list ${word}`, () => accessSync(expandHome(word), constants.R_OK));
    throw new LifeError(`${word} is a folder, not a file.`);
  }

  const typed = word.replace(/\.\w+$/, '');
  const rules = nearestByTypos(typed, RULE_CATALOG, ({ name }) => [name]).filter(
    ({ name }) => !entryNamed(name),
  );
  const nearest = [...nearestNames(typed), ...rules.slice(0, 1).map(({ name }) => name)];
  const names =
    nearest.length > 0 ? `Nearest names: ${nearest.join(', ')}.` : 'See life patterns for the names.';
  throw new LifeError(
    `"${word}" is no file, built-in pattern or apgcode.\n${[commandHint(word), names].filter(Boolean).join(' ')}`,
  );
}
