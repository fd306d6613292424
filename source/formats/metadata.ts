// What a file says beside its cells: its rule, its generation and its credits, and what was doubted in reading it.
import { LifeError, unlessRefused } from '../base/errors';
import { printable } from '../base/text';
import type { Board } from '../cells/board';
import { parseEdges } from '../rules/edges';
import {
  findIfThere,
  hasTransitions,
  isRuleName,
  type RuleFile,
  type RuleFinder,
  restyled,
  ruleFileName,
  ruleInFile,
  titleOf,
} from '../rules/files/rule-file';
import type { Rule } from '../rules/rule';
import { NO_FILES, parseRuleString, type RuleString } from '../rules/rule-string';
import type { Pattern } from './pattern';
import { Comments } from './text/comments';

/** What the pattern will be run under. It stands in for a rule that is not named, or that cannot be found. */
export type FallbackRule = Pick<RuleString, 'rule'>;

/** A rule file that a pattern file carries. */
export interface CarriedTable {
  readonly text: string;
  /** The line of the pattern file on which it starts. */
  readonly line: number;
}

const fold = (name: string) => ruleFileName(name).toLowerCase();

export class Metadata {
  readonly comments = new Comments();
  stated?: RuleString;
  generation?: bigint;
  readonly #warnings = new Set<string>();
  readonly #source: string;
  readonly #findRule: RuleFinder;
  readonly #fallbackRule?: FallbackRule;

  constructor(source: string, findRule = NO_FILES, fallbackRule?: FallbackRule) {
    this.#source = source;
    this.#findRule = findRule;
    this.#fallbackRule = fallbackRule;
  }

  /** How many states the cells may be written in. */
  get states(): number {
    return (this.stated ?? this.#fallbackRule)?.rule.states ?? 2;
  }

  /**
   * Takes a rule string, and returns whether the table belongs to it. If so it comes before any file, though it only
   * restyles our own History or Super, and so does one without transitions.
   */
  setRule(text: string, table?: CarriedTable): boolean {
    const [, before, suffix] = /^([^:]*):?(.*)$/s.exec(text.trim()) ?? [];
    const name = before.trim();
    const file = table && { text: '\n'.repeat(table.line - 1) + table.text, source: this.#source };
    const title = file && titleOf(file);
    const carried = title && fold(title) === fold(name) ? file : undefined;
    const onGrid = (rule: Rule) => ({
      rule,
      edges: suffix ? parseEdges(suffix.replace(/\s/g, '')) : undefined,
    });

    if (carried && hasTransitions(carried) && !/^life(history|super)$/i.test(name)) {
      this.stated = onGrid(
        ruleInFile({ ...carried, restyledBy: this.#styleFile(name) }, name, this.#findRule),
      );
    } else {
      const given = this.#givenFileFor(name);
      const stated = given ? onGrid(given) : parseRuleString(text, this.#findRule);
      this.stated = { ...stated, rule: restyled(stated.rule, carried) };
    }
    return carried !== undefined;
  }

  /** The file of this name that has only colours and names. */
  #styleFile(name: string): RuleFile | undefined {
    const file = findIfThere(name, this.#findRule);
    return file && hasTransitions(file) ? file.restyledBy : file;
  }

  /** The rule file that the pattern will be run under, if it has this name or no other rule does. */
  #givenFileFor(name: string): Rule | undefined {
    const given = this.#fallbackRule?.rule;
    if (!given?.fileText || !isRuleName(name)) return undefined;
    if (given.name === name) return given;
    return unlessRefused(() => parseRuleString(name, this.#findRule)) ? undefined : given;
  }

  /** Takes a comment of a format that has no place for a rule, where people still write one as "#r B36/S23". */
  addListingComment(line: string): void {
    if (/^#r\s+[bs]?[\da-z-]*\/[\da-z/-]*(?::\S+)?$/i.test(line) && /\d/.test(line))
      this.setRule(line.slice(2));
    else this.comments.add(line);
  }

  /** The state that a cell is written in, which is refused if the rule lacks it. */
  stateFor(written: number): number {
    if (written >= this.states) {
      throw new LifeError(`A cell is in state ${written}, which the pattern's rule does not have.`);
    }
    return written;
  }

  warn(warning: string): void {
    this.#warnings.add(printable(warning));
  }

  warnOfOtherPatterns(): void {
    this.warn('The text quotes several patterns, and only the first was read.');
  }

  /** Warns if some text is a LifeViewer script that adds cells. */
  #checkScript(text: string): void {
    const start = text.indexOf('[[');
    if (start >= 0 && /\bPASTE\b/.test(text.slice(start))) {
      this.warn('The file has a LifeViewer script, and the cells that its PASTE adds are left out.');
    }
  }

  patternOf(board: Board, declaredBox?: Pattern['declaredBox']): Pattern {
    const { credits } = this.comments;
    this.#checkScript(credits.comments?.join('\n') ?? '');
    const warnings = this.#warnings.size > 0 ? [...this.#warnings] : undefined;
    const { rule, edges } = this.stated ?? {};
    return { ...credits, board, declaredBox, rule, edges, generation: this.generation, warnings };
  }
}
