/** Puts GW-BASIC together from its parts. */
import { fail } from '#base/errors.ts';
import { BasicComputer } from '#engine/basic-computer.ts';
import type { Environment } from '#engine/environment.ts';
import { coreParts } from '#engine/interpreter.ts';
import type { Language } from '#engine/program/language.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Task } from '#engine/runtime/task.ts';
import { RandomNumbers } from '#numbers/mbf-random.ts';
import type { Warnings } from '#numbers/mbf-single.ts';
import { ItemParser } from '../basic/data-reader.ts';
import { messageOf, MESSAGES } from '../basic/errors.ts';
import { sharedParts, type SharedParts } from '../basic/parts.ts';
import { PcReporter } from '../basic/reporter.ts';
import { Pc } from '../hardware/pc.ts';
import { modelOf } from '../options.ts';
import { gwNumbers } from './arithmetic.ts';
import type { GwBasic } from './basic.ts';
import { gwResumeRules } from './clauses.ts';
import { GwDataReader } from './data-reader.ts';
import { GwInspector } from './inspector.ts';
import { offerFaultyLine } from './keywords/editing.ts';
import { DataSegment } from './memory/data-segment.ts';
import { MemoryMap } from './memory/memory-map.ts';
import { StringSpace } from './memory/string-space.ts';
import { loadProgram, openProgram, writeProgram } from './program-files.ts';
import { GwProgram } from './program.ts';
import { DefaultTypes, gwSemantics } from './semantics.ts';
import type { Version } from './version.ts';

/** With an error handler, an overflow and a division by zero are errors like any other. */
function warningsOf({ errorTrap, console }: SharedParts): Warnings {
  const warn = (reason: 'overflow' | 'divisionByZero'): void =>
    errorTrap.handler ? fail(reason) : console.writeLine(messageOf(reason, MESSAGES));
  return { overflow: () => warn('overflow'), divisionByZero: () => warn('divisionByZero') };
}

/** It finished the printer's line before it said Ok. */
function readCommand(parts: SharedParts<GwProgram>, warnings: Warnings): Task<Bytes> {
  const [printer] = parts.files.printers;
  if (printer.column > 1) printer.newLine();
  offerFaultyLine(parts);
  return parts.commandLine.readCommand((text) => parts.program.checkNumbers(text, warnings));
}

export function bootGwBasic(language: Language, version: Version, environment: Environment): BasicComputer<GwBasic> {
  const machine = new Pc(modelOf(version.adapter, 'xt', environment.options));
  const parts = sharedParts(coreParts(language, environment, machine, new GwProgram(version.tokens)), version.traits);
  const { runtime, program, places, clock } = parts;
  const memoryMap: MemoryMap = runtime.add(new MemoryMap(program, (bytes) => strings.hasRoomFor(bytes)));
  const variables = runtime.add(memoryMap.variables);
  const strings: StringSpace = runtime.add(new StringSpace({ ...parts, memoryMap, variables }));
  const defaultTypes = runtime.add(new DefaultTypes(runtime));
  const warnings = warningsOf(parts);
  const numbers = gwNumbers(warnings);
  const items = new ItemParser(clock, numbers, version.traits.costs);
  const random = new RandomNumbers();
  runtime.add({ clear: () => random.restart() });

  const basic: GwBasic = {
    ...parts,
    memoryMap,
    variables,
    strings,
    defaultTypes,
    warnings,
    numbers,
    items,
    random,
    semantics: gwSemantics(version.traits, defaultTypes),
    data: runtime.add(new GwDataReader(places, items, numbers, program, strings)),
    pointers: new DataSegment({ ...parts, memoryMap, variables, strings }),
    repl: { readCommand: () => readCommand(parts, warnings) },
    reporter: new PcReporter(parts, gwResumeRules(parts)),
    programFiles: {
      load: (file) => loadProgram(basic, file),
      save: (form) => writeProgram(program, form, (message) => environment.notice(message)),
    },
  };
  return new BasicComputer(basic, { load: openProgram, inspect: (computer) => new GwInspector(computer) });
}
