/** Where variables are, and how much room is left. */
import { signed } from '#base/words.ts';
import { INTEGER } from '#dialects/pc/basic/types.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Description, Keyword } from '#engine/compile/keyword.ts';
import { anyValue } from '#engine/compile/parameters.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import { define, type QBasic } from '../basic.ts';
import { isVariable, locate } from '../compile/references.ts';
import { VARIABLE_STRING, type DataLayout } from '../data/layouts.ts';
import { reject, VARIABLE_REQUIRED } from '../errors.ts';
import { LONG } from '../types.ts';

/** About what QBasic had left for strings with a short program. Here there is far more. */
const STRING_SPACE = 30000;
const ARRAY_SPACE = -1;
const STACK_SPACE = -2;

const PEEK_EXAMPLE = 'n% = 258\nDEF SEG = VARSEG(n%)\nPRINT PEEK(VARPTR(n%)); PEEK(VARPTR(n%) + 1)';

interface AddressFunction extends Description {
  readonly gives: ValueType;
  use(basic: QBasic, address: Js, layout: DataLayout): Js;
}

function ofAddress(entry: AddressFunction): Keyword<QBasic> {
  return define.irregularFunction({
    ...entry,
    syntax: `${entry.name}(variable)`,
    cost: 300,
    compile(compiler, args) {
      const [node] = args;
      if (args.length !== 1) return compiler.raise('syntax');
      if (node.kind !== 'reference') reject(VARIABLE_REQUIRED, node);
      const { prepare, address, layout } = locate(compiler, node);
      if (layout.fields && entry.gives === STRING) reject('typeMismatch', node);
      const found = prepare ? js`(${prepare}, ${address})` : address;
      return { js: entry.use(compiler.basic, found, layout), type: entry.gives };
    },
  });
}

function freeBytes({ dataMemory, calls }: QBasic, which: unknown): number {
  return which === ARRAY_SPACE ? dataMemory.freeBytes : which === STACK_SPACE ? calls.freeBytes : STRING_SPACE;
}

export const addressKeywords: Keyword<QBasic>[] = [
  ofAddress({
    name: 'VARSEG',
    help: 'The segment that a variable is in. Each array starts one of its own.',
    example: PEEK_EXAMPLE,
    gives: INTEGER,
    use: ({ pointers }, address, layout) => js.method(pointers, 'segmentOf', address, layout),
  }),
  ofAddress({
    name: 'VARPTR',
    help: "A variable's offset in its segment.",
    example: PEEK_EXAMPLE,
    gives: INTEGER,
    use: ({ pointers }, address, layout) => js.method(pointers, 'offsetOf', address, layout),
  }),
  ofAddress({
    name: 'VARPTR$',
    help: 'Three bytes that stand for a variable in the commands of DRAW and PLAY.',
    example: 'tune$ = "CEG"\nPLAY "X" + VARPTR$(tune$)',
    gives: STRING,
    use: ({ pointers, dataMemory }, address, layout) =>
      js.method(pointers, 'name', address, layout.type, js`(address) => ${layout.read(dataMemory, js`address`)}`),
  }),
  define.irregularFunction({
    name: 'SADD',
    syntax: 'SADD(text$)',
    help: "The offset at which PEEK finds a string's characters.",
    example: 'a$ = "QB"\nPRINT PEEK(SADD(a$))',
    cost: 300,
    compile(compiler, args) {
      if (args.length !== 1) return compiler.raise('syntax');
      const { basic } = compiler;
      const stored = isVariable(basic, args[0]) ? locate(compiler, args[0]) : undefined;
      const offset =
        stored?.layout === VARIABLE_STRING
          ? js.method(basic.nearData, 'offsetOfString', js`(${stored.prepare ?? 0}, ${stored.address})`)
          : js.method(basic.nearData, 'offsetOfText', compiler.valueAs(args[0], STRING));
      return { js: js`${signed}(${offset})`, type: INTEGER };
    },
  }),
  define.function({
    name: 'FRE',
    syntax: 'FRE(-1) | FRE(-2) | FRE("")',
    help: 'The bytes that are free for arrays, on the stack, or for strings.',
    example: 'PRINT FRE(-1)',
    cost: 1000,
    takes: [anyValue],
    gives: LONG,
    run: freeBytes,
  }),
];
