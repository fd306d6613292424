import { Box } from 'ink';
import type { PixelBuffer } from '../../view/image';
import { rowText, type TextBuffer } from '../../view/text-buffer';
import { Painted, Verbatim } from './painted';

/** A buffer that has its rows to itself, so that it can go round Ink. Only a painter can show pixels. */
export function Grid({ buffer }: { readonly buffer: TextBuffer | PixelBuffer }) {
  return (
    <Painted band={buffer}>
      {'image' in buffer ? <Box height={buffer.rows} /> : <TextGrid buffer={buffer} />}
    </Painted>
  );
}

/** A buffer as lines of text. It is slower, but can sit beside other things, which suits thumbnails and previews. */
export function TextGrid({ buffer }: { readonly buffer: TextBuffer }) {
  const rows = Array.from({ length: buffer.rows }, (_, row) => row);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((row) => (
        <Verbatim key={row} text={rowText(buffer, row)} width={buffer.columns} />
      ))}
    </Box>
  );
}
