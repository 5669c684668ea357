// Pictures as rows of text: "." is dark, and any other character is lit.

export type Bitmap = string[];

export const widthOf = (bitmap: Bitmap): number => bitmap[0]?.length ?? 0;

export function bitmapOf(rows: string): Bitmap {
  return rows.trim().split(/\s+/);
}

/** Pictures that are written side by side, with a space between them. */
export function stripOf(text: string): Bitmap[] {
  const rows = text
    .trim()
    .split("\n")
    .map((row) => row.trim().split(" "));
  return rows[0].map((_, index) => rows.map((row) => row[index]));
}

export function blank(width: number, height: number): Bitmap {
  return Array<string>(height).fill(".".repeat(width));
}

/** What lies off `under` is left out. */
export function overlaid(under: Bitmap, over: Bitmap, left: number, top: number): Bitmap {
  return under.map((row, y) => {
    const above = over[y - top];
    if (!above) return row;
    const dots = row.split("").map((dot, x) => {
      const cover = above[x - left] ?? ".";
      return cover === "." ? dot : cover;
    });
    return dots.join("");
  });
}

export function cropped(
  bitmap: Bitmap,
  left: number,
  top: number,
  width: number,
  height: number,
): Bitmap {
  return overlaid(blank(width, height), bitmap, -left, -top);
}

export function centred(bitmap: Bitmap, width: number, height: number): Bitmap {
  const [left, top] = [(width - widthOf(bitmap)) >> 1, (height - bitmap.length) >> 1];
  return overlaid(blank(width, height), bitmap, left, top);
}

/** They must be of one height. */
export function sideBySide(bitmaps: Bitmap[], gap: number): Bitmap {
  return bitmaps[0].map((_, y) => bitmaps.map((bitmap) => bitmap[y]).join(".".repeat(gap)));
}

export function scaled(bitmap: Bitmap, factor: number): Bitmap {
  const places = (length: number): number[] =>
    Array.from({ length: Math.ceil(length * factor) }, (_, at) => Math.floor(at / factor));
  return places(bitmap.length).map((y) =>
    places(widthOf(bitmap))
      .map((x) => bitmap[y][x])
      .join(""),
  );
}

/** Cut into cells of this size, by row and column. */
export function cellsOf(bitmap: Bitmap, width: number, height: number): Bitmap[][] {
  return Array.from({ length: Math.ceil(bitmap.length / height) }, (_, row) =>
    Array.from({ length: Math.ceil(widthOf(bitmap) / width) }, (_, column) =>
      cropped(bitmap, column * width, row * height, width, height),
    ),
  );
}

export const isDark = (bitmap: Bitmap): boolean => !/[^.]/.test(bitmap.join(""));
