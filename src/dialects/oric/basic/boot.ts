/** Puts Oric BASIC together from its parts. */
import { Definitions } from '#dialects/microsoft/basic.ts';
import { BasicComputer } from '#engine/basic-computer.ts';
import type { Environment } from '#engine/environment.ts';
import { coreParts, type CoreParts } from '#engine/interpreter.ts';
import type { Language } from '#engine/program/language.ts';
import { Stack } from '#engine/runtime/stack.ts';
import { MachineCode } from '../firmware/machine-code.ts';
import { Oric } from '../firmware/oric.ts';
import { RomReads } from '../firmware/rom-bytes.ts';
import { HIMEM_POINTER, RANDOM_SEED } from '../hardware/addresses.ts';
import { ORIC_CHARSET } from '../hardware/charset.ts';
import { readStatement } from '../sedoric/reading.ts';
import { Sedoric } from '../sedoric/sedoric.ts';
import type { StickInterface } from '../hardware/printer-port.ts';
import type { OricBasic } from './basic.ts';
import { Console } from './console.ts';
import { conventions } from './conventions.ts';
import { Timing } from './costs.ts';
import { OricDataReader } from './data-reader.ts';
import { Formulas } from './formulas.ts';
import { OricInspector } from './inspector.ts';
import { ItemParser } from './items.ts';
import { loadFile } from './loading.ts';
import { DATA_LINE, DIRECT_MODE, HIMEM_AT_BOOT } from './pointers.ts';
import { OricProgram } from './program.ts';
import { Ram } from './ram.ts';
import { ReadyHook } from './ready-hook.ts';
import { OricRepl } from './repl.ts';
import { OricReporter } from './reporter.ts';
import { OricSemantics } from './semantics.ts';
import { OricStorage } from './storage.ts';
import { Cassette } from './tape/cassette.ts';
import type { Version } from './version.ts';

/** Room for 25 GOSUBs or 10 FORs. */
const STACK_BYTES = 179;

/** The ROM sets four bytes; the last is as it powered up, and this is what recordings had. */
const BOOT_SEED = [0x80, 0x4f, 0xc7, 0x52, 0xff];

function partsOfOric(language: Language, version: Version, environment: Environment): OricBasic {
  const machine = new Oric(version.model, {
    stick: environment.options.stick as StickInterface | undefined,
    print: (byte) => environment.printer(String.fromCharCode(byte)),
  });
  const program = new OricProgram(machine, version.tokens);
  const core: CoreParts<Oric, OricProgram> = coreParts(language, environment, machine, program, (tokens, offset) =>
    readStatement({ language, program, sedoric }, tokens, offset),
  );
  const { runtime } = core;
  const timing = new Timing(machine, version);
  const console = new Console(machine, version, environment);
  const stack = runtime.add(new Stack(STACK_BYTES));
  const storage = runtime.add(new OricStorage({ ...core, timing, stack }));
  const items = new ItemParser(timing);
  const cassette = new Cassette(environment);
  const sedoric: Sedoric = runtime.add(new Sedoric({ ...core, cassette, storage }));
  const firmware = { ...core, console, stack, storage, romReads: new RomReads(version.model.rom, environment) };
  const machineCode = runtime.add(new MachineCode(firmware, () => basic));
  const ram = new Ram({ ...firmware, machineCode });
  const basic: OricBasic = {
    ...firmware,
    version,
    timing,
    items,
    machineCode,
    formulas: runtime.add(new Formulas(() => basic)),
    ram,
    conventions,
    semantics: new OricSemantics(timing),
    variables: runtime.add(storage.variables),
    definitions: runtime.add(new Definitions()),
    data: runtime.add(new OricDataReader({ ...core, version, timing, items })),
    cassette,
    sedoric,
    repl: runtime.add(new OricRepl({ ...core, version, console, ram, machineCode })),
    reporter: new OricReporter({ ...core, console, machineCode, sedoric }),
    toUnicode: (text) => ORIC_CHARSET.toUnicode(text),
  };
  runtime.add(new ReadyHook(basic));
  return basic;
}

export function bootOric(language: Language, version: Version, environment: Environment): BasicComputer<OricBasic> {
  const basic = partsOfOric(language, version, environment);
  const { machine, program, runtime } = basic;
  machine.setWord(HIMEM_POINTER, version.himem);
  machine.setWord(HIMEM_AT_BOOT, version.himem);
  machine.memory.set(BOOT_SEED, RANDOM_SEED);
  machine.setWord(DATA_LINE, DIRECT_MODE);
  machine.ticks.onPaceChange = () => runtime.paceChanged();
  program.replace([]);
  runtime.clear();
  return new BasicComputer(basic, {
    load: loadFile,
    inspect: (computer) => new OricInspector(computer),
    memory: ({ ram }) => ram.image(),
  });
}
