/** LINPUT, which lets a person fill in a box on the screen, and then reads the box. */
import { bytesToString } from '#base/charset.ts';
import { Break, fail } from '#base/errors.ts';
import { define, type OricBasic } from '#dialects/oric/basic/basic.ts';
import { byte, upTo } from '#dialects/oric/basic/types.ts';
import { CODES } from '#dialects/oric/firmware/codes.ts';
import { COLUMNS, ROWS } from '#dialects/oric/hardware/addresses.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { text } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { waitForKey, type Task } from '#engine/runtime/task.ts';
import { boxInput } from '#grammar/oric-disk.ts';
import { ERRORS } from '../errors.ts';

/** What OM says of how the box was left. */
const EXITS = { enter: 0, escape: 1, left: 2, right: 3, down: 4, up: 5, full: 6 };
const LETTERS = ['C', 'E', 'J', 'K', 'S'];

class Box {
  private position = 0;
  /** The original then left the cursor a cell further on. */
  private isTypedIn = false;

  constructor(
    private readonly basic: OricBasic,
    private readonly length: number,
    private readonly letters: string,
  ) {}

  *edit(): Task<Bytes> {
    const { sedoric, machine, environment, toUnicode } = this.basic;
    const { filler } = sedoric;
    if (!this.letters.includes('E')) this.write(filler.repeat(this.length));
    let exit: number | undefined;
    while (exit === undefined) exit = this.press(yield* waitForKey(() => machine.keys.takeNext()));
    const typed = this.read();
    const tidied = typed.replace(/./gs, (letter, index: number) =>
      [...typed.slice(index)].every((each) => each === filler) ? ' ' : letter,
    );
    if (this.letters.includes('K')) this.write(tidied);
    this.moveTo(this.length + (this.isTypedIn ? 1 : 0));
    sedoric.setVariable('OM', exit);
    environment.print(toUnicode(tidied));
    return this.letters.includes('J') ? tidied : typed;
  }

  /** Gives how the box was left, if it was. */
  private press(code: number): number | undefined {
    const width = COLUMNS - this.basic.machine.screen.firstColumn;
    if (code === CODES.break) throw new Break();
    if (code === CODES.enter) return EXITS.enter;
    if (code === CODES.escape) return EXITS.escape;
    if (code === CODES.left) return this.step(-1, EXITS.left);
    if (code === CODES.right) return this.step(1, EXITS.right);
    if (code === CODES.up) return this.step(-width, EXITS.up);
    if (code === CODES.down) return this.step(width, EXITS.down);
    if (code === CODES.delete) return void this.rubOut();
    if (code < CODES.space) return undefined;
    this.put(code);
    this.isTypedIn = true;
    if (this.position < this.length) return undefined;
    if (this.letters.includes('C')) return EXITS.full;
    return void this.moveTo(0);
  }

  private step(distance: number, exit: number): number | undefined {
    const position = this.position + distance;
    if (position >= 0 && position < this.length) return void this.moveTo(position);
    return this.letters.includes('S') ? undefined : exit;
  }

  private rubOut(): void {
    if (this.position === 0) return;
    this.moveTo(this.position - 1);
    this.put(this.basic.sedoric.filler.charCodeAt(0));
    this.moveTo(this.position - 1);
  }

  private put(code: number): void {
    this.basic.machine.screen.put(code);
    this.position++;
  }

  private moveTo(position: number): void {
    const { screen } = this.basic.machine;
    for (; this.position < position; this.position++) screen.put(CODES.right);
    for (; this.position > position; this.position--) screen.put(CODES.left);
  }

  private write(contents: Bytes): void {
    this.moveTo(0);
    for (const letter of contents) this.put(letter.charCodeAt(0));
    this.moveTo(0);
  }

  private read(): Bytes {
    const { memory, screen } = this.basic.machine;
    const cells = Uint8Array.from({ length: this.length }, (_, position) => {
      this.moveTo(position);
      return memory[screen.cursorAddress];
    });
    return bytesToString(cells);
  }
}

/** The Oric-1 counts columns from the second, as its PLOT does. */
function moveTo({ console, version }: OricBasic, column: number, row: number): void {
  console.moveTo(version.knowsColumns ? column : Math.min(column + 1, COLUMNS - 1), row + 1);
}

function linput(basic: OricBasic, letters: string, filler: Bytes, length: number): Task<Bytes> {
  if (length === 0) fail(ERRORS.illegalQuantity);
  basic.sedoric.filler = filler.charAt(0) || basic.sedoric.filler;
  return new Box(basic, length, letters).edit();
}

export const linputKeyword: Keyword<OricBasic> = define.irregularStatement({
  name: 'LINPUT',
  syntax: 'LINPUT [@x, y,] ["filler",] length; variable$ [,C] [,E] [,J] [,K] [,S]',
  help: 'Reads a box on the screen: C ends when it is full, E keeps its text, J and K blank the filler in the value and on screen, S keeps the arrows in.',
  example: '10 PRINT "NAME: ";:LINPUT "-",8;N$,J:PRINT:PRINT N$;OM',
  rule: boxInput,
  compile(compiler, { isPlaced, values, variable, letters }) {
    const { basic } = compiler;
    const [place, rest] = isPlaced ? [values.slice(0, 2), values.slice(2)] : [[], values];
    if (rest.length < 1 || rest.length > 2 || letters.some((letter) => !LETTERS.includes(letter)))
      return compiler.emitError('syntax');
    if (isPlaced) {
      const column = compiler.argument(upTo(COLUMNS - 1), place[0]);
      const row = compiler.argument(upTo(ROWS - 2), place[1]);
      compiler.perform(js`${moveTo}(${basic}, ${column}, ${row})`);
    }
    const filler = rest.length === 2 ? compiler.argument(text, rest[0]) : js`${''}`;
    const args = js`${basic}, ${letters.join('')}, ${filler}, ${compiler.argument(byte, rest[rest.length - 1])}`;
    const location = compiler.target(variable);
    compiler.assign(location, { js: compiler.waitFor(js`${linput}(${args})`), type: STRING });
  },
});
