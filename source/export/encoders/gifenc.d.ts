/** The part of gifenc that is used here. It comes without types. */
declare module 'gifenc' {
  interface FrameOptions {
    /** Given with the first frame, it serves for all. */
    palette?: readonly (readonly number[])[];
    /** The bits of a pixel. */
    colorDepth?: number;
    /** In milliseconds. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
  }

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    /** A copy of what has been written since the stream was last reset. */
    bytes(): Uint8Array;
    readonly stream: { reset(): void };
  };
}
