import { Box } from 'ink';
import type { PixelBuffer } from '../../view/image';
import { rowText, type TextBuffer } from '../../view/text-buffer';
import { Painted, PaintedLine } from './painted';

/** A buffer that has its rows to itself, so that only the characters that change are sent. Only a painter can show pixels. */
export function Grid({ buffer }: { readonly buffer: TextBuffer | PixelBuffer }) {
  return (
    <Painted band={buffer}>
      {'image' in buffer ? <Box height={buffer.rows} /> : <TextGrid buffer={buffer} />}
    </Painted>
  );
}

/** A buffer as lines of text, for a column. It can sit beside other things, which suits thumbnails and previews. */
export function TextGrid({ buffer }: { readonly buffer: TextBuffer }) {
  const rows = Array.from({ length: buffer.rows }, (_, row) => row);
  return rows.map((row) => <PaintedLine key={row} text={rowText(buffer, row)} width={buffer.columns} />);
}
