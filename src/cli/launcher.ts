#!/usr/bin/env node
/**
 * Starts the command. In a pipe, reading its JavaScript would take longer than running most programs,
 * so there it runs a CommonJS copy, for which V8 can keep compiled code. This file is CommonJS too,
 * which spares Node the start of its module loader.
 */
import './check-node.mjs';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const loaded = new Map<string, { exports: unknown }>();

/** V8's own check lets in code from other builds of Node, and then crashes. The size tells builds of one version apart. */
const node = [process.version, process.platform, process.arch, statSync(process.execPath).size].join('-');

const compiled = new Map<string, Script>();

/** The build wraps each chunk in a function, and writes it in ASCII, so that its text is never copied or decoded. */
function compile(filename: string): Script {
  const cache = `${filename}.${node}.cache`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename).toString('latin1'), { filename, cachedData });
  compiled.set(cache, script);
  return script;
}

/** By the end of a run, V8 has compiled the functions that runs need. */
function keepCode(): void {
  for (const [cache, script] of compiled) {
    if (script.cachedDataRejected) console.warn(`V8 refuses ${cache}: did the run that made it change V8's flags?`);
    writeFileSync(cache, script.createCachedData());
  }
}

function load(name: string): unknown {
  if (!name.startsWith('./')) return module.require(name) as unknown;
  let chunk = loaded.get(name);
  if (!chunk) {
    const filename = join(__dirname, name);
    loaded.set(name, (chunk = { exports: {} }));
    const evaluate = compile(filename).runInThisContext() as (...parameters: unknown[]) => void;
    evaluate(chunk, chunk.exports, load, filename, __dirname);
  }
  return chunk.exports;
}

// Only the build sets this.
if (process.env.TYPEIN_KEEP_CODE) process.on('exit', keepCode);

// Ink cannot be CommonJS, because it waits for its layout engine while it loads.
if (process.stdout.isTTY && !process.argv.includes('--headless')) void import('./typein.ts');
else load('./piped.cjs');
