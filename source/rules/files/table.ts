// Reads a rule file's @TABLE. Variables are never multiplied out, so the time taken follows the length of the text.
import type { LifeError } from '../../base/errors';
import { quoted } from '../../base/text';
import { MAX_STATES } from '../rule';
import { type Lookup, type Section, type SectionLine, withoutComments } from './section';
import { ordersOf, TABLE_NEIGHBOURHOODS, type TableNeighbourhood } from './symmetries';
import { type StateSet, stateSet, type TableRow, tableLookup } from './table-matcher';

/** With more states than this, the entries of a transition cannot be written as one digit each. */
const MAX_DIGIT_STATES = 10;

export function parseRuleTable(section: Section): Lookup {
  const reader = new TableReader(section);
  for (const line of withoutComments(section)) reader.read(line);
  return reader.finish();
}

class TableReader {
  readonly #section: Section;
  readonly #variables = new Map<string, StateSet>();
  readonly #rows: TableRow[] = [];
  #line: SectionLine;
  /** The set of each single state. */
  #states: StateSet[] = [];
  #neighbourhood?: TableNeighbourhood;
  #symmetry?: string;

  constructor(section: Section) {
    this.#section = section;
    this.#line = section.heading;
  }

  read(line: SectionLine): void {
    this.#line = line;
    const setting = /^(n_states|neighborhood|symmetries)\s*:\s*(.*)$/i.exec(line.text);
    if (setting) this.#readSetting(setting[1].toLowerCase(), setting[2]);
    else if (/^var\s/i.test(line.text)) this.#readVariable(line.text);
    else this.#readTransition(line.text);
  }

  finish(): Lookup {
    const { cells, symmetry } = this.#settings();
    return {
      states: this.#states.length,
      neighbours: cells.reduce((all, cell) => all | cell),
      keepsEmptyCells: this.#rows.every(({ inputs }) => !inputs[0].has[0]),
      next: tableLookup(this.#rows, cells, ordersOf(symmetry, cells.length)),
    };
  }

  #refuse(why: string): LifeError {
    return this.#section.refuse(this.#line, why);
  }

  #settings(): { cells: readonly number[]; symmetry: string } {
    if (this.#states.length === 0 || !this.#neighbourhood || !this.#symmetry) {
      throw this.#refuse('a table must begin with n_states, neighborhood and symmetries');
    }
    return { cells: this.#neighbourhood.cells, symmetry: this.#symmetry };
  }

  #readSetting(key: string, value: string): void {
    const refuseValue = (wanted: string) =>
      this.#refuse(`${key} must be ${wanted}, and not ${quoted(value)}`);
    if (key === 'symmetries') {
      const known = this.#neighbourhood?.symmetries;
      if (!known) throw this.#refuse('neighborhood must come before symmetries');
      if (!known.includes(value)) throw refuseValue(`one of ${known.join(', ')}`);
      this.#symmetry = value;
    } else if (key === 'neighborhood') {
      const neighbourhood = TABLE_NEIGHBOURHOODS.get(value);
      if (!neighbourhood) throw refuseValue(`one of ${[...TABLE_NEIGHBOURHOODS.keys()].join(', ')}`);
      if (this.#symmetry && neighbourhood !== this.#neighbourhood)
        throw this.#refuse('the neighborhood changes');
      this.#neighbourhood = neighbourhood;
    } else {
      const count = Number(/^\d+/.exec(value));
      if (count < 2 || count > MAX_STATES) throw refuseValue(`from 2 to ${MAX_STATES}`);
      if (count === this.#states.length) return;
      if (this.#states.length > 0) throw this.#refuse('n_states changes');
      this.#states = Array.from({ length: count }, (_, state) => stateSet(String(state), [state]));
    }
  }

  #readVariable(text: string): void {
    this.#settings();
    const [, name, ...members] = text.split(/[\s={},]+/).filter(Boolean);
    if (members.length === 0) throw this.#refuse('a variable needs a name and states, as in var a={0,1}');
    const values = new Set<number>();
    for (const member of new Set(members)) {
      // As in Golly, what follows a state's digits is ignored, so "{1]" holds 1.
      const entry = this.#variables.has(member) ? member : member.replace(/^(\d+).*/, '$1');
      for (const value of this.#setNamed(entry).values) values.add(value);
    }
    this.#variables.set(name, stateSet(name, [...values]));
  }

  #readTransition(text: string): void {
    const length = this.#settings().cells.length + 2;
    const mayBeDigits = this.#states.length <= MAX_DIGIT_STATES && this.#variables.size === 0;
    const isDigits = mayBeDigits && !text.includes(',') && /^\d+$/.test(text.slice(0, length));
    const entries = isDigits ? [...text.slice(0, length)] : text.split(/[\s,]+/).filter(Boolean);
    if (entries.length < length)
      throw this.#refuse(`a transition needs ${length} entries, and has ${entries.length}`);

    const sets = entries.slice(0, length).map((entry) => this.#setNamed(entry));
    const [inputs, result] = [sets.slice(0, -1), sets[length - 1]];
    if (result.values.length > 1 && !inputs.includes(result)) {
      throw this.#refuse(
        `the result ${quoted(result.name)} must be a state, or a variable used earlier in the line`,
      );
    }
    const repeated = sets.filter((set, index) => set.values.length > 1 && sets.indexOf(set) < index);
    const bound = [...new Set(repeated)].sort((a, b) => (a.name < b.name ? 1 : -1));
    this.#rows.push({ inputs, result, bound });
  }

  #setNamed(entry: string): StateSet {
    const isNumber = /^\d+$/.test(entry);
    const set = this.#variables.get(entry) ?? (isNumber ? this.#states[Number(entry)] : undefined);
    if (set) return set;
    const last = this.#states.length - 1;
    throw this.#refuse(
      `${quoted(entry)} is not ${isNumber ? `a state from 0 to ${last}` : 'a state or a variable'}`,
    );
  }
}
