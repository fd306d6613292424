// The sections of a rule file, such as @TABLE, as numbered lines.
import { LifeError } from '../../base/errors';
import { printable } from '../../base/text';
import type { LookupDefinition } from '../families/lookup';

export interface SectionLine {
  /** Without the blanks at either end. */
  readonly text: string;
  readonly number: number;
}

export interface Section {
  /** The line that opens it, such as "@RULE Foo". */
  readonly heading: SectionLine;
  /** The lines that are not blank. */
  readonly lines: readonly SectionLine[];
  /** An error that names the file and the line. */
  refuse(line: SectionLine, why: string): LifeError;
}

/** What a table or a tree says. */
export type Lookup = Pick<LookupDefinition, 'states' | 'neighbours' | 'next' | 'keepsEmptyCells'>;

/** The first section of each name, in the order of the file. */
export function splitSections(text: string, source: string, firstLine = 1): Map<string, Section> {
  const refuse = ({ number }: SectionLine, why: string) =>
    new LifeError(`${printable(source)}, line ${number}: ${why}.`);
  const sections = new Map<string, Section>();
  let lines: SectionLine[] = [];
  for (const [index, whole] of text.split(/\r\n?|\n/).entries()) {
    const line = { text: whole.trim(), number: Math.max(index + firstLine, 1) };
    const name = /^@\w+/.exec(whole)?.[0];
    if (name) {
      lines = [];
      if (!sections.has(name)) sections.set(name, { heading: line, lines, refuse });
    } else if (line.text) {
      lines.push(line);
    }
  }
  return sections;
}

/** The lines of a section that hold more than a comment, without their comments. */
export function withoutComments({ lines }: Section): SectionLine[] {
  return lines
    .map(({ text, number }) => ({ text: text.split('#', 1)[0].trim(), number }))
    .filter(({ text }) => text);
}
