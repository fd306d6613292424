// The colour of each state of a rule that has more than two.
import type { Rule } from '../rules/rule';
import { stateColors } from '../rules/states';
import { along, BLACK, type Hex, legibleAnywhere, mix, type Rgb, withContrast } from './color';
import { type Coloring, isOwn, shadesOf } from './themes';

/** For states that have no order and no colours of their own. */
const HUES: readonly Hex[] = [
  '#ff5d5d',
  '#ffb02e',
  '#e8e04a',
  '#4ade80',
  '#22d3ee',
  '#5b8cff',
  '#c084fc',
  '#ff7ad0',
];

/** Hues are taken this share of the way round from each other, which keeps neighbouring states far apart. */
const GOLDEN_RATIO = 0.618;

/** How far the last dying state has faded into the background. */
const LAST_FADE = 0.6;

const MIN_CONTRAST = 1.6;

/** By state, from 0. A rule's own colours are changed only to be seen. */
export function stateShades(rule: Rule, coloring: Coloring): Rgb[] {
  const { theme, background } = coloring;
  const own = stateColors(rule);
  const { ages } = shadesOf(coloring);
  const isDecaying = rule.legend.higherStates === 'dying';

  const shadeOf = (state: number): Rgb => {
    const given = own?.[state];
    if (given) return given;
    if (!isDecaying) return along(HUES, (state * GOLDEN_RATIO) % 1);
    if (state <= 1) return along(ages, 0);
    // Dying cells begin half way along the gradient, so that even one dying state is unlike a live cell.
    const share = (state - 1) / rule.states;
    return mix(along(ages, 0.45 + 0.55 * share), background ?? BLACK, LAST_FADE * share);
  };
  return Array.from({ length: rule.states }, (_, state) => {
    const shade = shadeOf(state);
    if (state === 1 && isDecaying && isOwn(theme)) return shade;
    return background ? withContrast(shade, background, MIN_CONTRAST) : legibleAnywhere(shade, MIN_CONTRAST);
  });
}
