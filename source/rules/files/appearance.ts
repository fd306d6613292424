// A rule file's @COLORS and @NAMES. As in Golly, a line that makes no sense is skipped.
import { printable } from '../../base/text';
import type { Legend, Rgb, Rule } from '../rule';
import type { Section } from './section';

const LONGEST_STATE_NAME = 40;

/** A file with this many different colours tells its states apart, however many states it has. */
const ENOUGH_COLORS = 5;

/** The rule with the colours and the state names of these sections laid over its own. */
export function withAppearance(rule: Rule, sections: ReadonlyMap<string, Section>): Rule {
  const [colorSection, nameSection] = [sections.get('@COLORS'), sections.get('@NAMES')];
  if (!colorSection && !nameSection) return rule;
  const given = colorSection && parseColors(colorSection, rule.states);
  const colors = given && sections.has('@ICONS') ? colorsWithoutIcons(given, rule.legend) : given;
  const names = nameSection && parseStateNames(nameSection, rule.states);
  return {
    ...rule,
    colors: colors?.map((color, state) => color ?? rule.colors?.[state]) ?? rule.colors,
    stateNames: names?.map((name, state) => name ?? rule.stateNames?.[state]) ?? rule.stateNames,
  };
}

/** We cannot draw icons, and a file that has them may leave it to those to tell states apart, or an ant from its ground. */
function colorsWithoutIcons(given: (Rgb | undefined)[], { headings, colors }: Legend) {
  if (!areTelling(given)) return undefined;
  return given.map((color, state) => (headings?.[state] && colors?.[state] ? undefined : color));
}

function areTelling(colors: readonly (Rgb | undefined)[]): boolean {
  const given = colors.slice(1).filter((color) => color !== undefined);
  const different = new Set(given.map(String)).size;
  return different >= ENOUGH_COLORS || different > given.length / 2;
}

function parseColors({ lines }: Section, states: number): (Rgb | undefined)[] {
  const colors: (Rgb | undefined)[] = Array(states).fill(undefined);
  const rgb = (channel: (index: number) => number): Rgb => {
    const [red, green, blue] = [0, 1, 2].map((index) => Math.min(Math.round(channel(index)), 255));
    return [red, green, blue];
  };
  for (const { text } of lines) {
    const numbers = (/^[\d\s]*/.exec(text)?.[0].match(/\d{1,9}/g) ?? []).map(Number);
    if (numbers.length >= 6) {
      for (let state = 1; state < states; state++) {
        const share = (state - 1) / Math.max(states - 2, 1);
        colors[state] = rgb((index) => numbers[index] + share * (numbers[index + 3] - numbers[index]));
      }
    } else if (numbers.length >= 4 && numbers[0] < states) {
      colors[numbers[0]] = rgb((index) => numbers[index + 1]);
    }
  }
  return colors;
}

function parseStateNames({ lines }: Section, states: number): (string | undefined)[] {
  const names: (string | undefined)[] = Array(states).fill(undefined);
  for (const { text } of lines) {
    const [, state, name] = /^(\d+)\s+(.+)/.exec(text) ?? [];
    if (Number(state) < states) names[Number(state)] = printable(name).slice(0, LONGEST_STATE_NAME);
  }
  return names;
}
