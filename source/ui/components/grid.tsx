import { Box } from 'ink';
import { createContext, useContext } from 'react';
import { type Frame, rowText } from '../../render/frame';
import { Verbatim } from './verbatim';

/** Takes a frame to paint straight onto the terminal, and returns the marker that keeps its place in Ink's output. */
export type Surface = (frame: Frame) => string;

export const SurfaceContext = createContext<Surface | undefined>(undefined);

interface Props {
  readonly frame: Frame;
}

/** The world. Ink restyles every character that passes through it, so given a surface the cells go round Ink. */
export function Grid({ frame }: Props) {
  const surface = useContext(SurfaceContext);
  return surface ? <Verbatim text={() => surface(frame)} width={1} /> : <TextGrid frame={frame} />;
}

/** A frame as lines of text. It is slower, but can sit beside other things, which suits small pictures. */
export function TextGrid({ frame }: Props) {
  const rows = Array.from({ length: frame.rows }, (_, row) => row);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((row) => (
        <Verbatim key={row} text={() => rowText(frame, row)} width={frame.columns} />
      ))}
    </Box>
  );
}
