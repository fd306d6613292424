import { Box } from 'ink';
import { useContext } from 'react';
import type { Rule } from '../../rules/rule';
import { stateName } from '../../rules/states';
import { fillsOf } from '../../view/encoders/glyphs';
import { AGE_SHADES, COLOR } from '../../view/palette';
import { DisplayStyleContext, usePalette } from '../shared/display-style';
import { TextGrid } from '../shared/grid';
import { Label } from '../shared/label';

const MAX_STATES_SHOWN = 8;
const MAX_NAME_WIDTH = 24;

/** What the colours of cells mean: their ages, or under a rule of more than two states, their states. */
export function ColorKey({ rule }: { readonly rule: Rule }) {
  const palette = usePalette(rule);
  const fills = fillsOf(palette, useContext(DisplayStyleContext).isAscii);
  const { byState, hasColor, hasTints } = palette;
  const count = Math.min(rule.states - 1, MAX_STATES_SHOWN);
  const states = Array.from({ length: count }, (_, index) =>
    index < count - 1 ? index + 1 : rule.states - 1,
  );
  const keys: [color: number, meaning: string][] = byState
    ? states.map((state) => [byState[state], stateName(rule, state)])
    : [
        [COLOR.live, 'newborn'],
        [COLOR.live + (AGE_SHADES >> 1), 'older'],
        [COLOR.live + AGE_SHADES - 1, 'old'],
      ];
  if (!byState && hasTints) keys.push([COLOR.ghost - 1, 'just died']);
  if (!byState && !hasColor) return null;
  return (
    <Box flexWrap="wrap" columnGap={2}>
      {keys.map(([color, meaning]) => (
        <Box key={`${color} ${meaning}`} columnGap={1}>
          <TextGrid
            buffer={{ columns: 2, rows: 1, characters: new Uint32Array(2).fill(fills[color]), palette }}
          />
          <Label tone="muted" maxWidth={MAX_NAME_WIDTH}>
            {meaning}
          </Label>
        </Box>
      ))}
    </Box>
  );
}
