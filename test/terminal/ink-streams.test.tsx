import { Box, render, Text } from 'ink';
import { useState } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { KeyStream, LineStream } from '../../source/terminal/ink-streams';
import { Painted, PaintedLine, PainterContext } from '../../source/ui/components/painted';
import { until } from '../support/until';

function mounted() {
  const scenes = [];
  const lines = new LineStream((scene) => scenes.push(scene));
  const ink = render(null, { stdout: lines, stdin: new KeyStream(), debug: true, patchConsole: false });
  onTestFinished(() => ink.unmount());
  const show = (tree) => ink.rerender(<PainterContext value={lines.newSlot}>{tree}</PainterContext>);
  const sceneOf = (bands, text?) => {
    const painted = Object.entries(bands).map(([key, band]) => (
      <Painted key={key} band={band}>
        <Text>through Ink</Text>
      </Painted>
    ));
    show([painted, text && <Text key="text">{text}</Text>]);
    return scenes.at(-1);
  };
  return { lines, scenes, show, sceneOf };
}

test('any number of bands come back in their places, as others come and go', () => {
  const { sceneOf } = mounted();
  const bands = Array.from({ length: 12 }, (_, index) => `band ${index}`);
  expect(sceneOf(bands)).toEqual(bands);
  expect(sceneOf({ 3: 'kept', added: 'new' }, 'several words')).toEqual(['kept', 'new', 'several words']);
});

test('lines that share a row come back in their columns, among the text of Ink', () => {
  const { scenes, show } = mounted();
  show(
    <Box paddingLeft={2}>
      <PaintedLine text="a" width={1} />
      <PaintedLine text="bcd" width={3} />
      <Text>{' ink '}</Text>
      <PaintedLine text="ef" width={2} />
    </Box>,
  );
  expect(scenes.at(-1)).toEqual(['  abcd ink ef']);
});

test('a band that changes reaches the painter without a write by Ink', async () => {
  const { lines, scenes, show } = mounted();
  let setBand;
  function Changing() {
    const [band, set] = useState('first frame');
    setBand = set;
    return <Painted band={band}>{null}</Painted>;
  }
  show(<Changing />);
  const write = vi.spyOn(lines, 'write');
  setBand('second frame');
  await until(() => expect(scenes.at(-1)).toEqual(['second frame']));
  expect(write).not.toHaveBeenCalled();
});

test.each(['0', ']8;;0,1.', '\ue000'])('the text %j is not taken for a marker', (text) => {
  expect(mounted().sceneOf(['bar'], text)).toEqual(['bar', text]);
});
