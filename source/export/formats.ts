// What can be told of picture files without loading their encoders.

export const PICTURE_FORMATS = ['png', 'svg', 'gif'] as const;

export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** The longest side of a picture, in pixels. */
export const MAX_PICTURE_SIDE = 8192;

export const MAX_FRAMES = 10_000;

export function isPictureFormat(format: string | undefined): format is PictureFormat {
  return PICTURE_FORMATS.some((known) => known === format);
}

/** The picture format that a file's extension names, with or without ".gz" after it. ".svgz" is ".svg.gz". */
export function pictureFormatOfPath(path: string): PictureFormat | undefined {
  const extension = /\.(\w+?)(\.gz)?$/.exec(path.toLowerCase().replace(/\.svgz$/, '.svg'))?.[1];
  return isPictureFormat(extension) ? extension : undefined;
}
