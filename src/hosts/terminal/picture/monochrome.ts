/** A frame for a terminal with no colours. Its commonest paper is left blank, and the others are shaded. */
import { channelsOf } from '../escapes.ts';
import type { Cell, CellGrid } from './cells.ts';

const [UNLIT, LIT] = [0x000000, 0xffffff];
const SHADES = ' ░▒▓█';
/** How bright red, green and blue look. */
const BRIGHTNESS = [0.3, 0.55, 0.15];
/** A colour this close to the background is left out. */
const FAINTEST = 0.06;
/** Two other colours this close share one shade, since a hard edge between them would look like a thing. */
const CLEAREST_BLEND = 0.3;
const BLOCKS = /[▀-▟]/;

function commonestPaper(cells: readonly Cell[]): number {
  const counts = new Map<number, number>();
  for (const { paper } of cells) counts.set(paper, (counts.get(paper) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best), [UNLIT, 0])[0];
}

export function monochrome(frame: CellGrid): CellGrid {
  const background = channelsOf(commonestPaper(frame.cells.flat()));
  /** From 0 for the background to 1 for its opposite. */
  const contrastOf = (colour: number): number =>
    channelsOf(colour).reduce((sum, level, at) => sum + (BRIGHTNESS[at] * Math.abs(level - background[at])) / 255, 0);
  const plain = ({ character, ink, paper }: Cell): Cell => {
    const [front, back] = [contrastOf(ink), contrastOf(paper)];
    const isFaintEdge = Math.min(front, back) > FAINTEST && Math.abs(front - back) < CLEAREST_BLEND;
    const isFlat = character === ' ' || ink === paper || (BLOCKS.test(character) && isFaintEdge);
    if (!isFlat) return { character, ink: LIT, paper: back > front ? LIT : UNLIT };
    const shade = back < FAINTEST ? 0 : Math.min(Math.ceil(back * (SHADES.length - 1)), SHADES.length - 1);
    return { character: SHADES[shade], ink: LIT, paper: UNLIT };
  };
  return { ...frame, cells: frame.cells.map((row) => row.map(plain)) };
}
