import { InputError } from '#base/errors.ts';
import type { Dialect } from '#engine/dialect.ts';
import { chip8 } from './chip8/dialect.ts';
import { atmos, oric1 } from './oric/dialects.ts';
import { gwbasic, tandy } from './pc/gwbasic/dialects.ts';
import { qbasic } from './pc/qbasic/dialect.ts';

export const DIALECTS: readonly Dialect[] = [oric1, atmos, gwbasic, tandy, qbasic, chip8];

export function dialectNamed(name: string): Dialect {
  const dialect = DIALECTS.find((each) => each.name === name.toLowerCase());
  if (dialect) return dialect;
  throw new InputError(`unknown dialect ${name}: choose from ${DIALECTS.map((each) => each.name).join(', ')}`);
}
