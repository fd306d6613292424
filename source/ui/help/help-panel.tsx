import { Box } from 'ink';
import { memo } from 'react';
import type { Rule } from '../../rules/rule';
import { SECTIONS } from '../keymap';
import type { GridMode } from '../session/modes';
import { Label, Paragraph } from '../shared/label';
import { interiorOf, Panel, type Scrolling } from '../shared/panel';
import { NOTICE_ROLES, shortenedTo } from '../shared/spans';
import { ColorKey } from './color-key';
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

function Section({ heading, width }: { readonly heading: Heading; readonly width: number }) {
  return (
    <Box flexDirection="column" width={width}>
      <Label bold maxWidth={width}>
        {heading}
      </Label>
      {Object.values(SECTIONS[heading]).map(({ label, help }) => (
        <Box key={label} paddingLeft={1}>
          <Box width={KEYS_WIDTH} flexShrink={0}>
            <Label tone="accent" bold>
              {label}
            </Label>
          </Box>
          <Label maxWidth={width - KEYS_WIDTH - 1}>{help}</Label>
        </Box>
      ))}
    </Box>
  );
}

/** The rule in words, what the colours mean, and every key, straight from the key map. */
export const HelpPanel = memo(function HelpPanel({ mode: { notice, scroll }, rule, from, ...panel }: Props) {
  const { columns } = interiorOf(panel.size);
  const headings = [...new Set([...FIRST_HEADINGS[from], ...(Object.keys(SECTIONS) as Heading[])])];
  const count = Math.min(Math.max(Math.floor(columns / COLUMN_WIDTH), 1), headings.length);
  const ruleInWords = `${shortenedTo(COLUMN_WIDTH, rule.name, false)}: ${rule.describe()}`;
  return (
    <Panel title="Help" scroll={scroll} {...panel}>
      {notice && (
        <Box marginBottom={1}>
          <Paragraph tone={NOTICE_ROLES[notice.tone]} width={columns}>
            {notice.text}
          </Paragraph>
        </Box>
      )}
      <Paragraph width={columns}>{ruleInWords}</Paragraph>
      <ColorKey rule={rule} />
      <Box marginTop={1}>
        {headings.slice(0, count).map((first, column) => (
          <Box key={first} flexDirection="column">
            {headings
              .filter((_, index) => index % count === column)
              .map((heading) => (
                <Section key={heading} heading={heading} width={Math.min(COLUMN_WIDTH, columns)} />
              ))}
          </Box>
        ))}
      </Box>
    </Panel>
  );
});
