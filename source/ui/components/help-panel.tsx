import { Box } from 'ink';
import { memo, useContext } from 'react';
import { BINDINGS, SECTIONS } from '../keymap';
import { LookContext } from '../look';
import { accent, strong, widthOf } from '../spans';
import { Line } from './line';
import { interiorOf, Panel, type PanelSize } from './panel';

interface Props {
  readonly size: PanelSize;
  readonly scroll: number;
  readonly onOverscroll: (most: number) => void;
}

const COLUMN_WIDTH = 38;
const LABEL_WIDTH = 12;

/** The sections in each column, for one, two and three columns, arranged to be about equally tall. */
const ARRANGEMENTS = [
  [[0, 1, 2, 3, 4, 5]],
  [
    [0, 1, 4],
    [2, 3, 5],
  ],
  [
    [0, 1],
    [2, 3],
    [4, 5],
  ],
];

function Section({ name, width }: { readonly name: string; readonly width: number }) {
  const { ascii } = useContext(LookContext);
  const bindings = BINDINGS.filter(({ help }) => help?.[0] === name);
  return (
    <Box flexDirection="column">
      <Line spans={[strong(name)]} width={width} />
      {bindings.map(({ label, help }) => {
        const gap = ' '.repeat(Math.max(LABEL_WIDTH - widthOf([{ text: label }], ascii), 1));
        return <Line key={label} spans={[accent(` ${label}`), { text: gap + help?.[1] }]} width={width} />;
      })}
    </Box>
  );
}

/** Every key, straight from the key map. */
export const HelpPanel = memo(function HelpPanel(props: Props) {
  const { columns } = interiorOf(props.size);
  const arrangement =
    ARRANGEMENTS.findLast(({ length }) => length * COLUMN_WIDTH <= columns) ?? ARRANGEMENTS[0];
  return (
    <Panel title="Keys" {...props}>
      <Box>
        {arrangement.map((sections) => (
          <Box key={sections[0]} flexDirection="column">
            {sections.map((index) => (
              <Section key={index} name={SECTIONS[index]} width={Math.min(COLUMN_WIDTH, columns)} />
            ))}
          </Box>
        ))}
      </Box>
    </Panel>
  );
});
