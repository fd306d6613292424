// The way round Ink. It measures and restyles every character that passes through it, which is too slow for what
// changes in every frame.
import { Box, Transform } from 'ink';
import { createContext, type ReactNode, useContext, useEffect, useMemo } from 'react';
import type { Slot } from '../../terminal/ink-streams';
import type { ScreenBand } from '../../terminal/painter';

/** Makes a slot in the terminal's painter. Without it, everything is drawn through Ink. */
export const PainterContext = createContext<((width: number) => Slot) | undefined>(undefined);

interface Props {
  readonly band: ScreenBand;
  /** The columns that it takes, if anything stands to its right. */
  readonly width?: number;
  /** The same for Ink to draw, where there is no painter. */
  readonly children: ReactNode;
}

/**
 * Ink lays it out, but gets only a marker, so a new band gives it nothing to do. That lasts only as long as no `<Box>`
 * round it renders again: what changes often should come to it by state or by context.
 */
export function Painted({ band, width = 1, children }: Props) {
  const newSlot = useContext(PainterContext);
  const slot = useMemo(() => newSlot?.(width), [newSlot, width]);
  const marker = useMemo(() => slot && <Verbatim text={slot.marker} width={width} />, [slot, width]);
  // A layout effect would make Ink write all its lines again.
  useEffect(() => slot?.show(band), [slot, band]);
  useEffect(() => slot?.clear, [slot]);
  return marker ?? children;
}

interface LineProps {
  /** It may have colour codes, and is neither measured nor wrapped. */
  readonly text: string;
  readonly width: number;
}

/** A line that is exactly `width` columns wide. */
export function PaintedLine({ text, width }: LineProps) {
  if (width < 1) return <Box height={1} flexShrink={0} />;
  return (
    <Painted band={text} width={width}>
      <Verbatim text={text} width={width} />
    </Painted>
  );
}

/** A line that Ink takes on trust. It keeps every text that it measures for ever, so changing text must not be measured. */
function Verbatim({ text, width }: LineProps) {
  return (
    <Box width={width} height={1} flexShrink={0}>
      <Transform transform={() => text}>.</Transform>
    </Box>
  );
}
