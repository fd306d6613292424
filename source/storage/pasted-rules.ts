// The rule files that were pasted or dropped on the screen, which are known by their names for the rest of the run.
import { hasTransitions, type RuleFile, ruleFileName, titleOf } from '../rules/files/rule-file';
import type { Rule } from '../rules/rule';
import { type RulePlace, ruleFinderIn, ruleGivenBy } from './rule-files';

const keyOf = (name: string) => `${ruleFileName(name)}.rule`.toLowerCase();

export class PastedRules {
  readonly #files = new Map<string, { name: string; file: RuleFile }>();

  readonly find: RulePlace = (fileName) => this.#files.get(fileName.toLowerCase())?.file;

  get names(): string[] {
    return Array.from(this.#files.values(), ({ name }) => name);
  }

  /** A file with a fault is refused, and leaves any earlier one of its name in place. */
  add(file: RuleFile): Rule {
    const rule = ruleGivenBy(file, ruleFinderIn('.', [this.find]));
    const name = titleOf(file) ?? rule.name;
    const earlier = this.#files.get(keyOf(name))?.file;
    // One that has only colours restyles a table that was pasted before it.
    const isStyle = earlier && hasTransitions(earlier) && !hasTransitions(file);
    this.#files.set(keyOf(name), { name, file: isStyle ? { ...earlier, restyledBy: file } : file });
    return rule;
  }
}
