/** Puts QBasic together from its parts. */
import { BasicComputer } from '#engine/basic-computer.ts';
import { dryCompile } from '#engine/compile/dry-compile.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Environment } from '#engine/environment.ts';
import { coreParts, type CoreParts } from '#engine/interpreter.ts';
import { writeDosListing } from '#engine/listing/listing.ts';
import type { Language } from '#engine/program/language.ts';
import type { StatementReader } from '#engine/program/places.ts';
import { Variables, type Storage } from '#engine/runtime/variables.ts';
import { ItemParser } from '../basic/data-reader.ts';
import { sharedParts } from '../basic/parts.ts';
import { PcReporter, type ResumeRules } from '../basic/reporter.ts';
import { VGA } from '../hardware/model.ts';
import { Pc } from '../hardware/pc.ts';
import { modelOf } from '../options.ts';
import { link } from '../quickbasic/linker.ts';
import { ModularDataReader } from '../quickbasic/modules.ts';
import type { QBasic } from './basic.ts';
import { qbSemantics } from './compile/semantics.ts';
import { QB_COSTS } from './costs.ts';
import { CallStack } from './data/call-stack.ts';
import { DataMemory } from './data/memory.ts';
import { NearData } from './data/near-data.ts';
import { Pointers } from './data/pointers.ts';
import { QbInspector } from './inspector.ts';
import { destination } from './keywords/shared.ts';
import { qbNumbers } from './numerals.ts';
import { RandomNumbers } from './random.ts';
import { SymbolTable } from './symbol-table.ts';
import { QbProgram, type SourceLine } from './text/program.ts';
import { readSource, readWrappedSource } from './text/source.ts';
import { QB_TRAITS } from './traits.ts';

/** For each byte of text, at a guess: 100 KB a second on a 386. */
const LOADING_COST = 250;

/** QBasic's variables are in its data memory, not in the engine's slots. */
const NO_SLOTS: Storage = { makeRoomForVariable() {}, makeRoomForArray() {} };

function qbResumeRules({ runtime, places }: CoreParts, symbols: SymbolTable, calls: CallStack): ResumeRules {
  return {
    failedStatement() {
      // An error in the formula of a DEF FN belongs to the statement that used it.
      while (calls.frame !== 0 && symbols.isInFormula(places.startOfStatement(runtime.place)))
        runtime.at = calls.leave().id;
      const { place } = runtime;
      const { keyword } = places.statementAt(place) ?? {};
      // RESUME tries a clause's test again.
      return keyword === 'ELSEIF' || keyword === 'CASE' ? places.inside(place) : places.startOfStatement(place);
    },
    afterFailed: (failed) => places.after(failed),
  };
}

function loadSource(basic: QBasic, file: ProgramFile): void {
  const { program, runtime, symbols, language, environment } = basic;
  const take = (source: readonly SourceLine[]): void => {
    program.loadSource(link(basic, file, source));
    runtime.programReplaced();
  };
  const lines = readSource(file, environment);
  take(lines);
  // A numbered listing with faults may only have been wrapped by a page.
  const numbered = lines.filter(({ number }) => number !== undefined).length;
  if (numbered < lines.length / 4 || numbered === program.ownLines.length || symbols.faults.length === 0) return;
  const notices: string[] = [];
  take(readWrappedSource(file, language, { ...environment, notice: (each) => notices.push(each) }) ?? lines);
  if (symbols.faults.length > 0) take(lines);
  else for (const notice of notices) environment.notice(notice);
}

export function bootQBasic(language: Language, environment: Environment): BasicComputer<QBasic> {
  const machine = new Pc(modelOf(VGA, '386', environment.options));
  const program = new QbProgram();
  const read: StatementReader = (tokens, offset) => program.asCommand(language.read(tokens, offset));
  const parts = sharedParts(coreParts(language, environment, machine, program, read), QB_TRAITS);
  const { runtime, places, clock, stack } = parts;
  parts.console.keys.hasWholeNumbers = true;
  const dataMemory = new DataMemory(machine.bus.ram);
  const symbols: SymbolTable = runtime.add(
    new SymbolTable({ ...parts, dataMemory }, (place, statement) => dryCompile(basic, place, statement)),
  );
  const calls = runtime.add(new CallStack(dataMemory, stack, places));
  const nearData = runtime.add(new NearData(dataMemory, machine.bus, parts.machineCode));
  const items = new ItemParser(clock, qbNumbers, QB_COSTS);
  const random = runtime.add(new RandomNumbers());

  const basic: QBasic = {
    ...parts,
    dataMemory,
    symbols,
    calls,
    items,
    random,
    conventions: { ...parts.conventions, destination },
    numbers: qbNumbers,
    semantics: qbSemantics(() => basic),
    variables: new Variables(NO_SLOTS),
    data: runtime.add(new ModularDataReader(parts, items)),
    nearData,
    pointers: new Pointers(dataMemory, nearData),
    repl: parts.commandLine,
    reporter: new PcReporter(parts, qbResumeRules(parts, symbols, calls)),
    programFiles: {
      load(file) {
        // A program that runs itself again and again must use up time.
        clock.cycles += file.bytes.length * LOADING_COST;
        loadSource(basic, file);
      },
      save: () => writeDosListing(program.ownLines.map((line) => program.textOf(line))),
    },
  };
  return new BasicComputer<QBasic>(basic, {
    load: loadSource,
    inspect: (computer) => new QbInspector(computer),
    faults: () => symbols.faults,
  });
}
