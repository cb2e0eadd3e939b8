/** What Tandy added. */
import { fail } from '#base/errors.ts';
import { FULL_VOLUME } from '#chips/sn76496.ts';
import { beep, BEEP, duration, secondsIn, sound, SOUND } from '#dialects/pc/basic/keywords/sound.ts';
import { between, integer } from '#dialects/pc/basic/types.ts';
import { commas, js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { compileList, optional } from '#engine/compile/parameters.ts';
import { sleepUntil } from '#engine/runtime/task.ts';
import { onOffOrArguments } from '#grammar/pc-events.ts';
import { define, type GwBasic } from '../basic.ts';
import { clearKeyword } from './memory.ts';

function switchChip({ music }: GwBasic, isOn: boolean): void {
  music.stop();
  music.isChipOn = isOn;
}

export const tandyKeywords: Keyword<GwBasic>[] = [
  clearKeyword(true),
  define.irregularStatement({
    ...BEEP,
    syntax: 'BEEP [ON | OFF]',
    help: 'Sounds 800 Hz for a quarter of a second. After both BEEP OFF and SOUND OFF, nothing is heard.',
    rule: onOffOrArguments,
    compile(compiler, node) {
      const { basic } = compiler;
      if (typeof node === 'string') return compiler.emit(js`${js.field(basic.music, 'isBeepOn')} = ${node === 'ON'};`);
      compiler.waitFor(js`${beep}(${basic})`);
      if (node.length > 1 || node[0].kind !== 'omitted') compiler.emitError('syntax', node[0]);
    },
  }),
  define.irregularStatement({
    ...SOUND,
    syntax: 'SOUND hertz, ticks[, volume[, voice]] | SOUND ON | SOUND OFF',
    help: 'Sounds a tone on voice 0, 1 or 2, at a volume up to 15. SOUND OFF gives up volumes and NOISE.',
    checksEndFirst: true,
    rule: onOffOrArguments,
    compile(compiler, node) {
      if (typeof node === 'string') return compiler.perform(js`${switchChip}(${compiler.basic}, ${node === 'ON'})`);
      const takes = [integer, duration, optional(between(-1, FULL_VOLUME)), optional(between(0, 2))];
      compiler.waitFor(js`${sound}(${compiler.basic}, ${commas(compileList(compiler, takes, node))})`);
    },
  }),
  define.statement({
    name: 'NOISE',
    syntax: 'NOISE source, volume, ticks',
    help: "Sounds a buzz (0 to 3) or a hiss (4 to 7): high, middle, low, or at voice 2's pitch.",
    example: '10 SOUND ON:NOISE 4,15,9',
    cost: SOUND.cost,
    takes: [between(0, 7), between(0, FULL_VOLUME), duration],
    *wait({ music, clock }, source, volume, ticks) {
      if (!music.isChipOn) fail('illegalQuantity');
      music.noise.add({ source, volume }, secondsIn(ticks));
      yield* sleepUntil(clock, music.noise.fitsAt);
    },
  }),
  define.statement({
    name: 'TERM',
    help: 'Left the program for a serial terminal. typein has no serial port, so the program just ends.',
    example: '10 TERM',
    checksEndFirst: true,
    run(basic) {
      basic.environment.unsupported('a serial port');
      basic.runtime.end();
    },
  }),
];
