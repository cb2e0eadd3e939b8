import type { OricBasic } from '#dialects/oric/basic/basic.ts';
import { OricProgram } from '#dialects/oric/basic/program.ts';
import type { GwBasic } from '#dialects/pc/gwbasic/basic.ts';
import { GwProgram } from '#dialects/pc/gwbasic/program.ts';
import type { QBasic } from '#dialects/pc/qbasic/basic.ts';
import { QbProgram } from '#dialects/pc/qbasic/text/program.ts';
import type { Interpreter } from '#engine/interpreter.ts';

export const isOric = (basic?: Interpreter): basic is OricBasic => basic?.program instanceof OricProgram;
export const isGwBasic = (basic?: Interpreter): basic is GwBasic => basic?.program instanceof GwProgram;
export const isQBasic = (basic?: Interpreter): basic is QBasic => basic?.program instanceof QbProgram;
