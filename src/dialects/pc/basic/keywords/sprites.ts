/** The GET and PUT of graphics. Their entries are with those of files, whose keywords they share. */
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { SpritePlacing, SpriteTaking } from '#grammar/pc-graphics.ts';
import { compileArrayBytes } from '../array-bytes.ts';
import type { PcBasic } from '../basic.ts';
import { getSprite, putSprite } from '../graphics/sprites.ts';
import { compileGraphics, compileMove, compilePoint } from './points.ts';

const COST = 1500;

export function compileSpriteTaking(compiler: Compiler<PcBasic>, node: SpriteTaking): void {
  compiler.spend(COST);
  const graphics = compileGraphics(compiler);
  const from = compilePoint(compiler, graphics, node.from);
  const to = compilePoint(compiler, graphics, node.to);
  compiler.perform(js`${getSprite}(${graphics}, ${from}, ${to}, ${compileArrayBytes(compiler, node.array)})`);
}

export function compileSpritePlacing(compiler: Compiler<PcBasic>, { point, array, action }: SpritePlacing): void {
  compiler.spend(COST);
  const graphics = compileGraphics(compiler);
  compileMove(compiler, graphics, point);
  compiler.perform(js`${putSprite}(${graphics}, ${compileArrayBytes(compiler, array)}, ${action})`);
}
