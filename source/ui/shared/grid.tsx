import { Box } from 'ink';
import type { PixelBuffer } from '../../view/image';
import { rowText, type TextBuffer } from '../../view/text-buffer';
import { Painted, Verbatim } from './painted';

/** A frame that has its rows to itself, so that it can go round Ink. Only a painter can show pixels. */
export function Grid({ frame }: { readonly frame: TextBuffer | PixelBuffer }) {
  return (
    <Painted band={frame}>
      {'image' in frame ? <Box height={frame.rows} /> : <TextGrid frame={frame} />}
    </Painted>
  );
}

/** A frame as lines of text. It is slower, but can sit beside other things, which suits small pictures. */
export function TextGrid({ frame }: { readonly frame: TextBuffer }) {
  const rows = Array.from({ length: frame.rows }, (_, row) => row);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((row) => (
        <Verbatim key={row} text={rowText(frame, row)} width={frame.columns} />
      ))}
    </Box>
  );
}
