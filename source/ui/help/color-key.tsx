import { Box } from 'ink';
import { useContext } from 'react';
import type { Rule } from '../../rules/rule';
import { stateName } from '../../rules/states';
import { fillsOf } from '../../view/encoders/glyphs';
import { AGE_SHADES, COLOR } from '../../view/palette';
import { DisplayStyleContext, usePalette } from '../components/display-style';
import { TextGrid } from '../components/grid';
import { Label } from '../components/label';

const MAX_STATES_SHOWN = 8;
const MAX_NAME_WIDTH = 34;
const MAX_ROWS = 3;
const SWATCH_WIDTH = 2;
const GAP = 2;

/** The first states and the last, as many as fit in the rows that the help's first page has for them. */
function statesShown(
  rule: Rule,
  width: number,
  count = Math.min(rule.states - 1, MAX_STATES_SHOWN),
): number[] {
  const states = Array.from({ length: count }, (_, index) =>
    index < count - 1 ? index + 1 : rule.states - 1,
  );
  let [rows, room] = [1, width];
  for (const state of states) {
    const needed = SWATCH_WIDTH + 1 + Math.min(stateName(rule, state).length, MAX_NAME_WIDTH);
    if (needed > room) [rows, room] = [rows + 1, width];
    room -= needed + GAP;
  }
  return rows > MAX_ROWS ? statesShown(rule, width, count - 1) : states;
}

/** What the colours of cells mean: their ages, or under a rule of more than two states, their states. */
export function ColorKey({ rule, width }: { readonly rule: Rule; readonly width: number }) {
  const palette = usePalette(rule);
  const fills = fillsOf(palette, useContext(DisplayStyleContext).isAscii);
  const { byState, hasColor, hasTints } = palette;
  const keys: [color: number, meaning: string][] = byState
    ? statesShown(rule, width).map((state) => [byState[state], stateName(rule, state)])
    : [
        [COLOR.live, 'newborn'],
        [COLOR.live + (AGE_SHADES >> 1), 'older'],
        [COLOR.live + AGE_SHADES - 1, 'old'],
      ];
  if (!byState && hasTints) keys.push([COLOR.ghost - 1, 'just died']);
  if (!byState && !hasColor) return null;
  return (
    <Box flexWrap="wrap" columnGap={GAP}>
      {keys.map(([color, meaning]) => (
        <Box key={`${color} ${meaning}`} columnGap={1}>
          <TextGrid
            buffer={{
              columns: SWATCH_WIDTH,
              rows: 1,
              characters: new Uint32Array(SWATCH_WIDTH).fill(fills[color]),
              palette,
            }}
          />
          <Label tone="muted" maxWidth={MAX_NAME_WIDTH}>
            {meaning}
          </Label>
        </Box>
      ))}
    </Box>
  );
}
