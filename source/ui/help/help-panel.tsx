import { Box } from 'ink';
import { memo, useContext } from 'react';
import { entryOfRule } from '../../rules/names';
import type { Rule } from '../../rules/rule';
import { DisplayStyleContext } from '../components/display-style';
import { Paragraph } from '../components/label';
import { LiveLine, LiveLines } from '../components/live-line';
import { interiorOf, Panel, type Scrolling } from '../components/panel';
import { accent, muted, NOTICE_ROLES, paddedTo, shortenedTo, strong } from '../components/spans';
import { BINDINGS, type BindingName, SECTIONS } from '../keymap';
import type { GridMode } from '../session/modes';
import { ColorKey } from './color-key';
import { FIRST_PAGES } from './first-page';
import type { HelpMode } from './keys';

interface Props extends Scrolling {
  readonly mode: HelpMode;
  readonly rule: Rule;
  /** The mode that the help was opened from, whose keys come first. */
  readonly from: GridMode['kind'];
}

type Heading = keyof typeof SECTIONS;

const COLUMN_WIDTH = 38;
const KEYS_WIDTH = 12;

const FIRST_HEADINGS: Record<GridMode['kind'], Heading[]> = {
  watch: [],
  edit: ['Edit', 'Select'],
  select: ['Select', 'Holding a pattern'],
  hold: ['Holding a pattern', 'Edit'],
  move: ['Holding a pattern', 'Select'],
};

interface KeysProps {
  readonly heading: string;
  readonly keys: readonly { readonly label: string; readonly help: string }[];
  readonly width: number;
}

function Keys({ heading, keys, width }: KeysProps) {
  const { isAscii } = useContext(DisplayStyleContext);
  const lines = keys.map(({ label, help }) => [
    accent(` ${paddedTo(KEYS_WIDTH, label, isAscii)}`),
    { text: help },
  ]);
  return <LiveLines lines={[[strong(heading)], ...lines, []]} width={width} />;
}

function inWords(rule: Rule): string {
  const name = entryOfRule(rule.name)?.name;
  const text = shortenedTo(COLUMN_WIDTH, rule.name, false);
  return `Rule: ${name ? `${name} (${text})` : text}. ${rule.describe()}`;
}

/** Every key, straight from the key map, in as many columns as fit. */
const AllKeys = memo(function AllKeys({ from, width }: Pick<Props, 'from'> & { readonly width: number }) {
  const headings = [...new Set([...FIRST_HEADINGS[from], ...(Object.keys(SECTIONS) as Heading[])])];
  const count = Math.min(Math.max(Math.floor(width / COLUMN_WIDTH), 1), headings.length);
  return (
    <Box marginTop={1}>
      {headings.slice(0, count).map((first, column) => (
        <Box key={first} flexDirection="column">
          {headings
            .filter((_, index) => index % count === column)
            .map((heading) => (
              <Keys
                key={heading}
                heading={heading}
                keys={Object.values(SECTIONS[heading])}
                width={Math.min(COLUMN_WIDTH, width)}
              />
            ))}
        </Box>
      ))}
    </Box>
  );
});

/** One page with the rule in words, what the colours mean and the keys that matter most, and under it every key. */
export const HelpPanel = memo(function HelpPanel({ mode: { notice, scroll }, rule, from, ...panel }: Props) {
  const { columns, rows } = interiorOf(panel.size);
  const { heading, keys } = FIRST_PAGES[from];
  const explained = Object.entries(keys).map(([name, help]) => ({ ...BINDINGS[name as BindingName], help }));
  return (
    <Panel title="Help" scroll={scroll} {...panel}>
      <Box flexDirection="column" minHeight={rows}>
        {notice && (
          <Box marginBottom={1}>
            <Paragraph tone={NOTICE_ROLES[notice.tone]} width={columns}>
              {notice.text}
            </Paragraph>
          </Box>
        )}
        <Paragraph width={columns}>{inWords(rule)}</Paragraph>
        <ColorKey rule={rule} width={columns} />
        <Box flexDirection="column" marginTop={1} flexGrow={1}>
          <Keys heading={heading} keys={explained} width={columns} />
        </Box>
        <LiveLine
          spans={[muted('All the keys are below: '), accent('↓'), muted(' scrolls.')]}
          width={columns}
        />
      </Box>
      <AllKeys from={from} width={columns} />
    </Panel>
  );
});
