/** The parameters of keywords that take a file. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import { refined, type Parameter } from '#engine/compile/parameters.ts';
import type { Expression } from '#grammar/ast.ts';
import type { PcBasic } from '../basic.ts';
import { BAD_RECORD_NUMBER } from '../errors.ts';
import type { Channel } from './channel.ts';
import type { FileRules } from './rules.ts';

/** With or without its `#`. */
export const fileNumber: Parameter<number> = {
  compile: (compiler: Compiler<PcBasic>, node) =>
    compiler.basic.traits.files.number.compile(compiler, node.kind === 'fileNumber' ? node.number : node),
};

export const openFile = refined(fileNumber, ({ files }: PcBasic, number): Channel => files.get(number));

/** For INPUT$ and WIDTH, which have the dialect's other error for a file that is not open. */
export const usedFile = refined(fileNumber, ({ files, traits }: PcBasic, number): Channel =>
  files.get(number, traits.files.ifNotOpen),
);

function checkPosition(value: number, { lastPosition, truncatesPosition }: FileRules): number {
  const position = truncatesPosition ? Math.floor(value) : Math.round(value);
  return position >= 1 && position <= lastPosition ? position : fail(BAD_RECORD_NUMBER);
}

/** A record or a byte, counting from 1. */
export const filePosition: Parameter<number> = {
  compile(compiler: Compiler<PcBasic>, node: Expression): Js {
    const rules = compiler.basic.traits.files;
    return js`${checkPosition}(${compiler.valueAs(node, rules.positionType)}, ${rules})`;
  },
};
