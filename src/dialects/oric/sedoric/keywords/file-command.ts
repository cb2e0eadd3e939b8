/** The form that Sedoric's commands for whole files share: a name, perhaps TO another, and options of one letter. */
import { define, type OricBasic } from '#dialects/oric/basic/basic.ts';
import type { Request as TapeRequest } from '#dialects/oric/basic/tape/transfers.ts';
import { address } from '#dialects/oric/basic/types.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Description, Keyword } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { Expression } from '#grammar/ast.ts';
import { diskFiles, type DiskFiles } from '#grammar/oric-disk.ts';

/** The names as they were given, and each option that was. A, E and T have an address. */
export interface Request extends TapeRequest {
  readonly newName: string;
  readonly T?: number;
  readonly N?: true;
}

const TAKES_ADDRESS = ['A', 'E', 'T'];

interface Form {
  /** Its options, and TO if it takes a second name. */
  readonly allows?: readonly string[];
  readonly isNameOptional?: boolean;
}

/** A number in the place of a name is a syntax error, as it is with no disk: `DELAY` is a slip, and not `DEL AY`. */
function compileName(compiler: Compiler<OricBasic>, node: Expression | undefined): Js {
  if (!node) return js`${''}`;
  return compiler.typeOf(node) === STRING ? compiler.value(node).js : compiler.raise('syntax', node).js;
}

export function compileRequest(compiler: Compiler<OricBasic>, files: DiskFiles, form: Form): Js {
  const { allows = [], isNameOptional } = form;
  if ((!files.name && !isNameOptional) || (files.newName && !allows.includes('TO'))) compiler.emitError('syntax');
  const [name, newName] = [files.name, files.newName].map((node) => compileName(compiler, node));
  const request = compiler.keep(js`{ name: ${name}, newName: ${newName} }`);
  for (const { letter, value } of files.options) {
    if (!allows.includes(letter) || TAKES_ADDRESS.includes(letter) !== (value !== undefined))
      compiler.emitError('syntax');
    else compiler.emit(js`${request}[${letter}] = ${value ? compiler.argument(address, value) : true};`);
  }
  return request;
}

type Behaviour =
  | { readonly run: (basic: OricBasic, request: Request) => void }
  | { readonly wait: (basic: OricBasic, request: Request) => Task };

export function fileCommand(entry: Description & Form & Behaviour): Keyword<OricBasic> {
  return define.irregularStatement({
    ...entry,
    rule: diskFiles,
    compile(compiler, files) {
      const args = js`(${compiler.basic}, ${compileRequest(compiler, files, entry)})`;
      if ('wait' in entry) compiler.waitFor(js`${entry.wait}${args}`);
      else compiler.perform(js`${entry.run}${args}`);
    },
  });
}
